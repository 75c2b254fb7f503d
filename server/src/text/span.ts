/** A stretch of text, as UTF-16 indexes; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** The edits must be in order, and not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const parts = edits.map((edit, i) => text.slice(edits[i - 1]?.end ?? 0, edit.start) + edit.text);
  return parts.join('') + text.slice(edits.at(-1)?.end ?? 0);
}

/** The same change, without the whole words and marks at its two ends that it leaves as they are. */
export function narrowed(text: string, edit: Edit): Edit {
  const pieces = (words: string): string[] => words.match(/[\p{L}\p{M}\p{N}]+|./gsu) ?? [];
  const [old, fresh] = [pieces(text.slice(edit.start, edit.end)), pieces(edit.text)];
  const isSame = (a: string | undefined, b: string | undefined) => a?.replace('’', "'") === b?.replace('’', "'");
  let { start, end } = edit;
  // An insertion keeps one old piece, which says on which side of a tag it belongs.
  for (; old.length > 1 && isSame(old[0], fresh[0]); fresh.shift()) start += old.shift()?.length ?? 0;
  for (; old.length > 1 && isSame(old.at(-1), fresh.at(-1)); fresh.pop()) end -= old.pop()?.length ?? 0;
  return { start, end, text: fresh.join('') };
}
