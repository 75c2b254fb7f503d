import { type TextDocument, window } from 'vscode';
import { capitalised } from '../../../server/src/protocol/wording.ts';
import type { Extension } from '../context.ts';
import { selectionIn } from '../navigation.ts';
import { toProtocolRange } from '../ranges.ts';
import { withoutIcons, withoutLinks } from '../wording.ts';
import { applyEdits } from './applyEdits.ts';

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
    return void window.showInformationMessage(
      withoutLinks(`No alternative is known for “${phrase}”. Try up to four words.`),
    );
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
  if (picked?.edits) await applyEdits(document, version, picked.edits);
}
