import { type TextDocument, window } from 'vscode';
import { CUES } from '../../../server/src/protocol/findings.ts';
import { capitalised, counted, describeVerdict } from '../../../server/src/protocol/wording.ts';
import type { Extension } from '../context.ts';
import { reveal, selectionIn } from '../navigation.ts';
import { toProtocolRange } from '../ranges.ts';
import { joinFacts, number, PROBLEMS, withoutIcons } from '../wording.ts';

export function addCheckSelection(extension: Extension): void {
  extension.documentCommand('checkSelection', (document) => checkSelection(extension, document));
}

async function checkSelection({ server }: Extension, document: TextDocument): Promise<void> {
  const selection = selectionIn(document);
  if (!selection || selection.isEmpty) return void window.showInformationMessage('Select the text to check first.');

  const uri = document.uri.toString();
  const result = await server.request('translationese/checkSelection', { uri, range: toProtocolRange(selection) });
  if (!result) return void window.showInformationMessage('This file is not checked: the status bar says why.');

  const summary = joinFacts(
    result.verdict && capitalised(describeVerdict(result.verdict)),
    ...new Set(result.problems.map(({ kind }) => PROBLEMS[kind])),
    `${counted(result.findings.length + result.capped, 'finding')} in ${counted(result.words, 'word')}`,
    result.capped > 0 && `${number(result.capped)} not listed`,
  );
  if (result.findings.length === 0) return void window.showInformationMessage(`Selection: ${summary}`);

  const picked = await window.showQuickPick(
    result.findings.map(({ phrase, cue, message, range }) => ({
      label: withoutIcons(phrase),
      description: CUES[cue],
      detail: withoutIcons(message),
      range,
    })),
    { title: summary, placeHolder: 'Go to a finding in the selection', matchOnDescription: true },
  );
  if (picked) await reveal(uri, picked.range);
}
