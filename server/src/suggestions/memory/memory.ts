// A translation memory as typed arrays, which are stored and passed between threads as they are.
import { flip } from '../../alignment/bitext.ts';
import { OTHER_SIDE, type SideName, type Sides } from '../../alignment/corpus.ts';
import { hashText } from '../../collections/hash.ts';
import { findKey } from '../../collections/hashedLists.ts';
import type { Span } from '../../text/span.ts';

/** One language's side of some units. */
export interface Column {
  readonly language?: string;
  /** UTF-8. Unit `i` is the bytes from `starts[i]` to `starts[i + 1]`. */
  readonly bytes: Uint8Array;
  readonly starts: Uint32Array;
  /** How many words each unit has. */
  readonly lengths: Uint16Array;
  /** The words' hashes, ascending. The units that hold word `i` are `units[offsets[i]]` up to `units[offsets[i + 1]]`. */
  readonly keys: Int32Array;
  readonly offsets: Uint32Array;
  readonly units: Int32Array;
}

/** A memory's units in one direction. */
export interface Shelf extends Sides<Column> {
  readonly file: string;
  /** The side that was written first, where the memory records it. */
  readonly original?: SideName;
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

export const wordsIn = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

export const wordSpansIn = (text: string): Span[] =>
  Array.from(text.matchAll(WORD), ({ index, 0: word }) => ({ start: index, end: index + word.length }));

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const textOf = ({ bytes, starts }: Column, unit: number): string =>
  decoder.decode(bytes.subarray(starts[unit], starts[unit + 1]));

/** In ascending order. */
export function unitsWith({ keys, offsets, units }: Column, word: string): Int32Array {
  const at = findKey(keys, hashText(word));
  return at < 0 ? units.subarray(0, 0) : units.subarray(offsets[at], offsets[at + 1]);
}

/** The shelves of a language pair, turned to its direction. A language that is not known fits any. */
export function shelvesFor(shelves: readonly Shelf[], languages: Partial<Sides<string>>): Shelf[] {
  const fits = (columns: Sides<Column>) =>
    (['source', 'target'] as const).every(
      (side) => !languages[side] || !columns[side].language || languages[side] === columns[side].language,
    );
  return shelves.flatMap((shelf) => {
    if (fits(shelf)) return shelf;
    return fits(flip(shelf))
      ? { ...shelf, ...flip(shelf), original: shelf.original && OTHER_SIDE[shelf.original] }
      : [];
  });
}
