import { ConfigurationTarget, window, workspace } from 'vscode';
import { BILINGUAL } from '../../../server/src/protocol/fileTypes.ts';
import { SOURCE } from '../../../server/src/protocol/requests.ts';
import type { Extension } from '../context.ts';

export function addAddMemory(extension: Extension): void {
  extension.command('addMemory', () => addMemory(extension));
}

/** To the editor's settings rather than translationese.json, for a memory often lies outside the shared project. */
async function addMemory({ current }: Extension): Promise<void> {
  const folder =
    (current.document && workspace.getWorkspaceFolder(current.document.uri)) ?? workspace.workspaceFolders?.[0];
  const files = await window.showOpenDialog({
    title: 'Add a translation memory',
    defaultUri: folder?.uri,
    canSelectMany: true,
    filters: { 'Translation memories': BILINGUAL },
  });
  if (!files) return;
  const paths = files.map((file) =>
    folder && workspace.getWorkspaceFolder(file) === folder ? workspace.asRelativePath(file, false) : file.fsPath,
  );
  const settings = workspace.getConfiguration(SOURCE, folder?.uri);
  const memories = [...new Set([...settings.get<string[]>('memories', []), ...paths])];
  await settings.update(
    'memories',
    memories,
    folder ? ConfigurationTarget.WorkspaceFolder : ConfigurationTarget.Global,
  );
  void window.showInformationMessage(`Added to the setting ${SOURCE}.memories: ${paths.join(', ')}`);
}
