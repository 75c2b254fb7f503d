import { ConfigurationTarget, Uri, window, workspace } from 'vscode';
import { BILINGUAL } from '../../../server/src/protocol/fileTypes.ts';
import { SOURCE } from '../../../server/src/protocol/requests.ts';
import type { Extension } from '../context.ts';
import { withoutLinks } from '../wording.ts';
import { askFiles } from './questions/files.ts';

export function addAddMemory(extension: Extension): void {
  extension.command('addMemory', () => addMemory(extension));
}

/** To the editor's settings rather than translationese.json, for a memory often lies outside the shared project. */
async function addMemory({ current }: Extension): Promise<void> {
  const folder =
    (current.document && workspace.getWorkspaceFolder(current.document.uri)) ?? workspace.workspaceFolders?.[0];
  const [file] =
    (await askFiles('Add a Translation Memory', BILINGUAL, { except: current.document?.uri.fsPath })) ?? [];
  if (!file) return;
  const isInside = folder && workspace.getWorkspaceFolder(Uri.file(file)) === folder;
  if (!isInside && !workspace.isTrusted)
    throw new Error('In Restricted Mode a memory must lie in the workspace. Move it there, or trust the workspace.');
  const path = isInside ? workspace.asRelativePath(file, false) : file;
  const settings = workspace.getConfiguration(SOURCE, folder?.uri);
  const memories = [...new Set([...settings.get<string[]>('memories', []), path])];
  await settings.update(
    'memories',
    memories,
    folder ? ConfigurationTarget.WorkspaceFolder : ConfigurationTarget.Global,
  );
  void window.showInformationMessage(withoutLinks(`${path} is now in the setting ${SOURCE}.memories.`));
}
