// What the dictionary commands ask the user. Each answer is undefined where the user backs out.
import { window } from 'vscode';
import { DICTIONARY_TEXTS } from '../../../../server/src/protocol/alignment.ts';
import type { Extension } from '../../context.ts';
import { joinFacts, languageName } from '../../wording.ts';
import { BROWSE, browse, fileItem, workspaceFiles } from '../questions/files.ts';

/** Gives a path, or the name of a bundled dictionary. */
export async function askDictionary({ server, current }: Extension, title: string, except?: string) {
  const cursor = window.activeTextEditor?.selection.start;
  const position = cursor && { line: cursor.line, character: cursor.character };
  const [known, found] = await Promise.all([
    server.request('translationese/dictionaries', { uri: current.uri, position }),
    workspaceFiles(['dictionary', 'ptd']),
  ]);
  const items = [
    ...known.map(({ name, origin, inUse }) => ({
      label: origin === 'bundled' ? name.split('-').map(languageName).join(' – ') : fileItem(name).label,
      description: joinFacts(origin === 'bundled' ? `${name}, bundled` : 'of this project', inUse && 'in use here'),
      path: name,
    })),
    ...found.filter((path) => !known.some(({ name }) => name === path)).map(fileItem),
    { ...BROWSE, description: `a built dictionary, or ${DICTIONARY_TEXTS.join(', ').toUpperCase()}` },
  ].filter(({ path }) => !except || path !== except);
  const picked = await window.showQuickPick(items, { title, matchOnDescription: true });
  return picked && (picked.path ?? (await browse(title, false))?.[0]);
}

/** Offers the selection, or else the word at the cursor. */
export async function askWord(title: string): Promise<string | undefined> {
  const editor = window.activeTextEditor;
  const range = editor?.selection.isEmpty
    ? editor.document.getWordRangeAtPosition(editor.selection.start, /[\p{L}\p{M}\p{N}]+/u)
    : editor?.selection;
  const value = range?.isSingleLine ? editor?.document.getText(range) : undefined;
  return (await window.showInputBox({ title, prompt: 'A word of either language.', value }))?.trim();
}
