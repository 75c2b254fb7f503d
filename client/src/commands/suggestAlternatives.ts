import { Range, type TextDocument, WorkspaceEdit, window, workspace } from 'vscode';
import type { Extension } from '../context.ts';
import { selectionIn, toProtocolRange } from '../navigation.ts';
import { capitalised, withoutIcons } from '../wording.ts';

export function addSuggestAlternatives(extension: Extension): void {
  extension.documentCommand('suggestAlternatives', (document) => suggestAlternatives(extension, document));
}

async function suggestAlternatives({ server }: Extension, document: TextDocument): Promise<void> {
  const selection = selectionIn(document);
  const uri = document.uri.toString();
  const result =
    selection && (await server.request('translationese/alternatives', { uri, range: toProtocolRange(selection) }));
  if (!result) return void window.showInformationMessage('Select some words of the checked text first.');
  const { phrase, choices, version } = result;
  if (choices.length === 0) {
    return void window.showInformationMessage(`No alternative is known for “${phrase}”. Try up to four words.`);
  }
  const picked = await window.showQuickPick(
    choices.map(({ text, description, edits }) => ({
      label: withoutIcons(text),
      description: edits ? undefined : 'to be put in by hand',
      detail: withoutIcons(capitalised(description)),
      edits,
    })),
    { title: withoutIcons(`Alternatives to “${phrase}”`), placeHolder: 'Check that it says the same' },
  );
  if (!picked?.edits) return;
  if (document.version !== version) return void window.showInformationMessage('The text has changed. Ask again.');
  const edit = new WorkspaceEdit();
  for (const { range, newText } of picked.edits) {
    const { start, end } = range;
    edit.replace(document.uri, new Range(start.line, start.character, end.line, end.character), newText);
  }
  await workspace.applyEdit(edit);
}
