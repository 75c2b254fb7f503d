// What the dictionary commands ask the user. Each answer is undefined where the user backs out.
import { basename, dirname } from 'node:path';
import { type QuickPickItem, Uri, window, workspace } from 'vscode';
import { DICTIONARY_TEXTS } from '../../../../server/src/protocol/alignment.ts';
import type { Extension } from '../../context.ts';
import { joinFacts, languageName, withoutIcons } from '../../wording.ts';

export const BILINGUAL = ['tmx', 'xlf', 'xliff', 'xlf2', 'sdlxliff', 'mqxliff', 'mxliff', 'po', 'tsv', 'csv'];
export const MONOLINGUAL = ['txt', 'md', 'html', 'htm', 'docx', 'srt', 'vtt'];

const FILES_LISTED = 1000;
const BROWSE = { label: '$(folder-opened) Browse…', alwaysShow: true, path: undefined };

const fileItem = (path: string): QuickPickItem & { path: string } => {
  const folder = dirname(workspace.asRelativePath(path));
  return { label: withoutIcons(basename(path)), description: folder === '.' ? '' : withoutIcons(folder), path };
};

async function workspaceFiles(endings: readonly string[]): Promise<string[]> {
  const found = await workspace.findFiles(`**/*.{${endings.join(',')}}`, '**/{node_modules,.git}/**', FILES_LISTED);
  return found.map(({ fsPath }) => fsPath).sort();
}

async function browse(title: string, canSelectMany: boolean): Promise<string[] | undefined> {
  return (await window.showOpenDialog({ title, canSelectMany }))?.map(({ fsPath }) => fsPath);
}

/** Offers the open file and the workspace's files with these endings. Jobs read from disk, so unsaved edits stop them. */
export async function askFiles(
  title: string,
  endings: readonly string[],
  { many = false, except = '' } = {},
): Promise<string[] | undefined> {
  const active = window.activeTextEditor?.document.uri;
  const isWanted = active?.scheme === 'file' && endings.some((ending) => active.path.endsWith(`.${ending}`));
  const paths = new Set([...(isWanted ? [active.fsPath] : []), ...(await workspaceFiles(endings))]);
  paths.delete(except);
  const items = [...Array.from(paths, fileItem), BROWSE];
  const options = { title, matchOnDescription: true, canPickMany: many };
  const picked = paths.size > 0 ? [(await window.showQuickPick(items, options)) ?? []].flat() : [BROWSE];
  const browsed = picked.includes(BROWSE) ? await browse(title, many) : [];
  if (picked.length === 0 || !browsed) return undefined;

  const chosen = [...picked.flatMap(({ path }) => path ?? []), ...browsed];
  const unsaved = workspace.textDocuments.find(({ isDirty, uri }) => isDirty && chosen.includes(uri.fsPath));
  if (unsaved) throw new Error(`Save ${basename(unsaved.fileName)} first.`);
  return chosen;
}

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

const LANGUAGE_PAIR = /^\s*(?:([a-z]{2,3}(?:[-_]\w{2,8})*)[\s,]+([a-z]{2,3}(?:[-_]\w{2,8})*))?\s*$/i;

/** An empty answer leaves the languages to the files. */
export async function askLanguages(title: string) {
  const answer = await window.showInputBox({
    title,
    prompt: 'The source and target languages, or nothing to take them from the files.',
    placeHolder: 'en pt-BR',
    validateInput: (text) => (LANGUAGE_PAIR.test(text) ? undefined : 'Give two language tags, such as “en pt-BR”.'),
  });
  if (answer === undefined) return undefined;
  const [, source, target] = LANGUAGE_PAIR.exec(answer) ?? [];
  return { languages: source ? { source, target } : undefined };
}

/** Both languages must be given. */
export async function askLanguagePair(title: string, source = '', target = ''): Promise<string[] | undefined> {
  const answer = await window.showInputBox({
    title,
    prompt: 'The source and target languages.',
    placeHolder: 'en pt',
    value: source || target ? `${source} ${target}` : '',
    validateInput: (text) => (LANGUAGE_PAIR.exec(text)?.[1] ? undefined : 'Give two language tags, such as “en pt”.'),
  });
  return answer === undefined ? undefined : LANGUAGE_PAIR.exec(answer)?.slice(1);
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

/** Suggests the input's name with the first of the endings. */
export async function askOutput(title: string, input: string, filters: Record<string, string[]>) {
  const stem = input.replace(/\.[^./\\]*$/, '');
  const defaultUri = Uri.file(`${stem}.${Object.values(filters)[0][0]}`);
  return (await window.showSaveDialog({ title, defaultUri, filters }))?.fsPath;
}
