import * as vscode from 'vscode';
import type { Range } from '../../server/src/protocol/requests.ts';
import { toEditorRange } from './ranges.ts';

/** The name that the user knows a file by. */
export const pathOf = (uri: string): string => vscode.workspace.asRelativePath(vscode.Uri.parse(uri));

/** Selects a range, in the editor group that already holds the file, so that a panel beside it is not covered. */
export async function reveal(uri: string, range?: Range, options?: { preserveFocus: boolean }): Promise<void> {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const holder = [activeTabGroup, ...all].find(({ tabs }) =>
    tabs.some(({ input }) => input instanceof vscode.TabInputText && input.uri.toString() === uri),
  );
  const besidePanel = activeTabGroup.activeTab?.input instanceof vscode.TabInputWebview;
  const otherColumn =
    activeTabGroup.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
  await vscode.window.showTextDocument(vscode.Uri.parse(uri), {
    ...options,
    viewColumn: holder?.viewColumn ?? (besidePanel ? otherColumn : vscode.ViewColumn.Active),
    selection: range && toEditorRange(range),
  });
}

/** In the active editor, or else in any that shows the document. */
export const selectionIn = (document: vscode.TextDocument): vscode.Selection | undefined =>
  [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find((editor) => editor?.document === document)
    ?.selection;
