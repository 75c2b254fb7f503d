import { TextDocument, type TextDocumentContentChangeEvent } from 'vscode-languageserver-textdocument';
import type { Change } from '../../formats/formats.ts';
import { spanOf } from '../../storage/files/located.ts';
import type { Edit } from '../../text/span.ts';

/** Updates the document, and gives the changes as offsets, each into the text that the one before it left. */
export function applyChanges(lines: TextDocument, events: readonly TextDocumentContentChangeEvent[], version: number) {
  const edits = events.map((event) => editOf(lines, event));
  if (edits.length > 1 && edits.every((edit, i) => i === 0 || edit.end < edits[i - 1].start)) {
    // "Replace all" sends its edits last first. One by one, each would copy the whole text.
    const textEdits = events.flatMap((event) => ('range' in event ? { range: event.range, newText: event.text } : []));
    TextDocument.update(lines, [{ text: TextDocument.applyEdits(lines, textEdits) }], version);
    return edits.map(changeOf);
  }
  TextDocument.update(lines, [], version);
  return events.map((event) => {
    const edit = editOf(lines, event);
    // The document trusts a range's line numbers, also where they lie past its end.
    const range = { start: lines.positionAt(edit.start), end: lines.positionAt(edit.end) };
    TextDocument.update(lines, [{ range, text: edit.text }], version);
    return changeOf(edit);
  });
}

function editOf(lines: TextDocument, event: TextDocumentContentChangeEvent): Edit {
  const span = 'range' in event ? spanOf(lines, event.range) : { start: 0, end: lines.getText().length };
  return { ...span, text: event.text };
}

const changeOf = ({ start, end, text }: Edit): Change => ({ start, oldEnd: end, newEnd: start + text.length });

/** The one change that covers both. */
export function joinChanges(first: Change | undefined, second: Change): Change {
  if (!first) return second;
  const end = Math.max(first.newEnd, second.oldEnd);
  return {
    start: Math.min(first.start, second.start),
    oldEnd: end - (first.newEnd - first.oldEnd),
    newEnd: end + (second.newEnd - second.oldEnd),
  };
}
