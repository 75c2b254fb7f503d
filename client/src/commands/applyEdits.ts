import { type TextDocument, WorkspaceEdit, window, workspace } from 'vscode';
import type { TextEdit } from '../../../server/src/protocol/requests.ts';
import { toEditorRange } from '../ranges.ts';

/** Edits that the server made for `version` would land in the wrong place in any other. */
export async function applyEdits(document: TextDocument, version: number, edits: readonly TextEdit[]): Promise<void> {
  if (document.isClosed || document.version !== version) {
    return void window.showInformationMessage('The file has changed since this was offered. Ask again.');
  }
  const edit = new WorkspaceEdit();
  for (const { range, newText } of edits) edit.replace(document.uri, toEditorRange(range), newText);
  await workspace.applyEdit(edit);
}
