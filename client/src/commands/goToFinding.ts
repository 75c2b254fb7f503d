import { commands, Selection, type TextDocument, window } from 'vscode';
import type { Extension } from '../context.ts';
import { reveal } from '../navigation.ts';
import { toEditorRange, toProtocolRange } from '../ranges.ts';

export function addGoToFinding(extension: Extension): void {
  extension.documentCommand('nextFinding', (document) => goToFinding(extension, document, 'next'));
  extension.documentCommand('previousFinding', (document) => goToFinding(extension, document, 'previous'));
}

/** Wraps round at the file's ends, and reaches hints and findings past the cap too. */
async function goToFinding({ server }: Extension, document: TextDocument, way: 'next' | 'previous'): Promise<void> {
  const uri = document.uri.toString();
  await reveal(uri);
  const editor = window.activeTextEditor;
  if (!editor) return;

  const from = toProtocolRange(editor.selection);
  const found = await server.request('translationese/adjacentFinding', { uri, from, way });
  if (!found) return void window.showInformationMessage('This file has no findings.');
  const range = toEditorRange(found);

  // The hover opens at the cursor, which must therefore stand at the finding's start.
  editor.selection = new Selection(range.end, range.start);
  await commands.executeCommand('revealLine', { lineNumber: range.start.line, at: 'center' });
  await commands.executeCommand('editor.action.showHover', { focus: 'noAutoFocus' });
}
