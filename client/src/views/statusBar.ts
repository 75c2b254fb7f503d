import { MarkdownString, StatusBarAlignment, ThemeColor, window } from 'vscode';
import type { DocumentStatus } from '../../../server/src/protocol/requests.ts';
import {
  capitalised,
  counted,
  describeSkipped,
  describeVerdict,
  totalSkipped,
} from '../../../server/src/protocol/wording.ts';
import type { Extension } from '../context.ts';
import { pathOf } from '../navigation.ts';
import {
  describeText,
  joinFacts,
  languageName,
  NO_PROOF,
  number,
  PROBLEMS,
  STOPPED,
  UNCHECKED,
  verdictTitle,
} from '../wording.ts';

const LINKS = {
  Report: 'translationese.showReport',
  Findings: 'translationese.findings.focus',
  Export: 'translationese.exportFindings',
  Shading: 'translationese.toggleShading',
  Language: 'translationese.setLanguage',
};
const TROUBLES_LISTED = 5;
const CHECKING = { icon: 'loading~spin', text: 'Checking', tooltip: 'Translationese is checking this file.' };
const NOT_RUNNING = { icon: 'warning', text: 'Not checked', tooltip: STOPPED };

export function addStatusBar(extension: Extension): void {
  const item = window.createStatusBarItem('status', StatusBarAlignment.Right, 101);
  item.name = 'Translationese';
  item.command = LINKS.Report;

  const update = () => {
    const { document, status } = extension.current;
    const inSight = window.visibleTextEditors.some((editor) => editor.document === document);
    extension.setWhen('isChecked', Boolean(status && !status.unchecked));
    if (!inSight || status?.unchecked === 'unsupported-format') return item.hide();

    const { icon, text, tooltip } = status ? checked(status) : extension.server.hasStopped ? NOT_RUNNING : CHECKING;
    item.text = `$(${icon}) ${text}`;
    item.accessibilityInformation = { label: `Translationese: ${text}`, role: 'button' };
    item.backgroundColor = icon === 'warning' ? new ThemeColor('statusBarItem.warningBackground') : undefined;
    item.tooltip = tooltip;
    item.show();
  };
  extension.own(item, extension.current.onDidChange(update), window.onDidChangeVisibleTextEditors(update));
}

function checked(status: DocumentStatus) {
  // Writing in another language is no fault, so it is said without the warning colour.
  const alarming = status.problems.some(({ kind }) => !kind.endsWith('language')) || isMisconfigured(status);
  const icon = alarming ? 'warning' : status.verdict ? 'book' : 'circle-slash';
  return { icon, text: summary(status), tooltip: details(status) };
}

const isMisconfigured = (status: DocumentStatus): boolean => status.configurationErrors.length > 0;

function summary(status: DocumentStatus): string {
  const skipped = totalSkipped(status.skipped);
  return joinFacts(
    status.unchecked && 'Not checked',
    status.language && languageName(status.language),
    status.verdict && verdictTitle(status.verdict),
    ...new Set(status.problems.map(({ kind }) => PROBLEMS[kind])),
    isMisconfigured(status) && 'Bad configuration',
    skipped > 0 && `${number(skipped)} skipped`,
    status.capped > 0 && `${number(status.capped)} not underlined`,
  );
}

function details(status: DocumentStatus): MarkdownString {
  const troubles = [
    ...status.configurationErrors.map(({ uri, message }) => `${pathOf(uri)}: ${message}`),
    ...status.problems.map(({ message, range }) => (range ? `Line ${range.start.line + 1}: ${message}` : message)),
  ];
  const paragraphs = [
    ...(status.unchecked ? [UNCHECKED[status.unchecked]] : results(status)),
    ...troubles.slice(0, TROUBLES_LISTED),
    troubles.length > TROUBLES_LISTED && `The report lists ${number(troubles.length - TROUBLES_LISTED)} more.`,
    status.verdict && NO_PROOF,
  ];

  const tooltip = new MarkdownString(
    `**${status.verdict ? capitalised(describeVerdict(status.verdict)) : 'Translationese'}**`,
  );
  tooltip.isTrusted = { enabledCommands: Object.values(LINKS) };
  for (const paragraph of paragraphs) if (paragraph) tooltip.appendMarkdown('\n\n').appendText(paragraph);
  const links = Object.entries(LINKS).map(([title, command]) => `[${title}](command:${command})`);
  return tooltip.appendMarkdown(`\n\n---\n\n${joinFacts(...links)}`);
}

const results = (status: DocumentStatus): (string | false | undefined)[] => [
  describeText(status),
  status.verdict !== undefined &&
    joinFacts(counted(status.findings, 'finding'), status.ignored > 0 && `${number(status.ignored)} ignored`),
  status.capped > 0 &&
    `Underlines stop at ${number(status.findings - status.capped)} (translationese.maxFindings). The report counts all.`,
  describeSkipped(status.skipped),
];
