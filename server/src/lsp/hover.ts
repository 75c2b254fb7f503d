import { type Hover, MarkupKind, type Position } from 'vscode-languageserver';
import { CUES, type Evidence, type Finding } from '../protocol/findings.ts';
import { describeRates, describeVerdict } from '../protocol/wording.ts';
import { rangeOf } from '../storage/located.ts';
import type { Editor } from './editor.ts';
import type { Analysis } from './liveDocument.ts';

export interface Markup {
  readonly kind: MarkupKind;
  text(text: string): string;
  strong(text: string): string;
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

const PLAIN: Markup = { kind: MarkupKind.PlainText, text: oneLine, strong: (text) => text };
const MARKDOWN: Markup = {
  kind: MarkupKind.Markdown,
  // Only what could start markup or a link is escaped, for terminal editors show the backslashes.
  text: (text) => oneLine(text).replace(/[\\`*_~[\]<>&|$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&'),
  strong: (text) => `**${text}**`,
};

export const markupFor = ({ capabilities }: Editor): Markup =>
  capabilities.textDocument?.hover?.contentFormat?.[0] === MarkupKind.PlainText ? PLAIN : MARKDOWN;

export function hoverAt(analysis: Analysis, position: Position, editor: Editor): Hover | null {
  const { lines, result } = analysis;
  const offset = lines.offsetAt(position);
  const finding = result.findings.findLast(({ start, end }) => start <= offset && offset <= end);
  if (!finding) return null;
  const markup = markupFor(editor);
  const paragraphs = explain(finding, markup);
  if (result.verdict && !editor.options.showsStatus) paragraphs.push(`This file: ${describeVerdict(result.verdict)}.`);
  return { range: rangeOf(lines, finding), contents: { kind: markup.kind, value: paragraphs.join('\n\n') } };
}

/** Each paragraph opens with words of ours, so that none of the user's text can start a heading or a list. */
function explain({ evidence }: Finding, { text, strong }: Markup): string[] {
  const paragraphsOf = (item: Evidence) => [
    `${strong(`${CUES[item.cue]}:`)} ${text(item.subject)}`,
    describeRates(item) ?? 'Too rare in the corpora to give rates.',
    `${strong('Advice:')} ${text(item.advice)}`,
  ];
  return evidence.flatMap(paragraphsOf);
}
