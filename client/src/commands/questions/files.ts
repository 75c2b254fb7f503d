// Asks the user for files and folders. Each answer is undefined where the user backs out.
import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { type QuickPickItem, Uri, window, workspace } from 'vscode';
import { anyFileEnding } from '../../globs.ts';
import { withoutIcons } from '../../wording.ts';

const FILES_LISTED = 1000;
export const BROWSE = { label: '$(folder-opened) Browse…', alwaysShow: true, path: undefined };

const workspaceFolder = (): Uri | undefined => workspace.workspaceFolders?.[0]?.uri;

export const fileItem = (path: string): QuickPickItem & { path: string } => {
  const folder = dirname(workspace.asRelativePath(path));
  return { label: withoutIcons(basename(path)), description: folder === '.' ? '' : withoutIcons(folder), path };
};

export async function workspaceFiles(endings: readonly string[]): Promise<string[]> {
  const found = await workspace.findFiles(anyFileEnding(endings), '**/{node_modules,.git}/**', FILES_LISTED);
  return found.map(({ fsPath }) => fsPath).sort();
}

export async function browse(title: string, canSelectMany: boolean): Promise<string[] | undefined> {
  return (await window.showOpenDialog({ title, canSelectMany, defaultUri: workspaceFolder() }))?.map(
    ({ fsPath }) => fsPath,
  );
}

/** With nothing ticked, Enter takes the row at the cursor, where `showQuickPick` would close with no answer. */
function pick<Item extends QuickPickItem>(
  title: string,
  items: Item[],
  canSelectMany: boolean,
): Promise<readonly Item[]> {
  const list = Object.assign(window.createQuickPick<Item>(), { title, items, canSelectMany, matchOnDescription: true });
  return new Promise<readonly Item[]>((answer) => {
    list.onDidAccept(() => {
      const picked = list.selectedItems.length > 0 ? list.selectedItems : list.activeItems;
      if (picked.length > 0) answer(picked);
    });
    list.onDidHide(() => answer([]));
    list.show();
  }).finally(() => list.dispose());
}

/** Offers the open file and the workspace's files with these endings. Jobs read from disk, so unsaved edits stop them. */
export async function askFiles(
  title: string,
  endings: readonly string[],
  { many = false, except = '' } = {},
): Promise<string[] | undefined> {
  const active = window.activeTextEditor?.document.uri;
  const isWanted =
    active?.scheme === 'file' && endings.some((ending) => active.path.toLowerCase().endsWith(`.${ending}`));
  const paths = new Set([...(isWanted ? [active.fsPath] : []), ...(await workspaceFiles(endings))]);
  paths.delete(except);
  const items = [...Array.from(paths, fileItem), BROWSE];
  const picked = paths.size > 0 ? await pick(title, items, many) : [BROWSE];
  const browsed = picked.includes(BROWSE) ? await browse(title, many) : [];
  if (picked.length === 0 || !browsed) return undefined;

  const chosen = [...picked.flatMap(({ path }) => path ?? []), ...browsed];
  const unsaved = workspace.textDocuments.find(({ isDirty, uri }) => isDirty && chosen.includes(uri.fsPath));
  if (unsaved) throw new Error(`Save ${basename(unsaved.fileName)} first.`);
  return chosen;
}

export async function askFolder(title: string): Promise<string[] | undefined> {
  const options = { title, canSelectFolders: true, canSelectFiles: false, defaultUri: workspaceFolder() };
  return (await window.showOpenDialog(options))?.map(({ fsPath }) => fsPath);
}

/** A `proposal` that is not absolute starts from the workspace folder. */
export async function askNewFile(title: string, proposal: string, filters?: Record<string, string[]>) {
  const defaultUri = Uri.file(resolve(workspaceFolder()?.fsPath ?? homedir(), proposal));
  return (await window.showSaveDialog({ title, defaultUri, filters }))?.fsPath;
}

export const withEnding = (path: string, ending: string): string => `${path.replace(/\.[^./\\]*$/, '')}.${ending}`;
