import { Selection, type TextDocument, type TextEditor, window } from 'vscode';
import type { Extension } from '../context.ts';

/** A held arrow key moves the cursor faster than is worth drawing. */
const CURSOR_PAUSE_MS = 60;

/** Calls `refresh` when the cursor or the typing comes to rest, and gives each document's last selection. */
export function followCursor(extension: Extension, refresh: () => unknown): (document: TextDocument) => Selection {
  // An editor that is out of sight has no selection to ask for.
  const selections = new WeakMap<TextDocument, Selection>();
  let pause: NodeJS.Timeout | undefined;

  function follow(editor: TextEditor | undefined): void {
    if (!editor) return;
    selections.set(editor.document, editor.selection);
    clearTimeout(pause);
    pause = setTimeout(refresh, CURSOR_PAUSE_MS);
  }

  follow(window.activeTextEditor);
  extension.own(
    window.onDidChangeActiveTextEditor(follow),
    window.onDidChangeTextEditorSelection(({ textEditor }) => follow(textEditor)),
    extension.current.onDidSettle(refresh),
  );
  return (document) => selections.get(document) ?? new Selection(0, 0, 0, 0);
}
