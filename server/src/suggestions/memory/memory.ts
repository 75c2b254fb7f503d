// A translation memory as typed arrays, which are stored and passed between threads as they are.
import { flip } from '../../alignment/bitext.ts';
import { OTHER_SIDE, type SideName, type Sides } from '../../alignment/corpus.ts';
import { findKey } from '../../grammar/hashedLists.ts';
import { IntList } from '../../learning/intList.ts';
import { KeyIndex } from '../../learning/keyIndex.ts';
import { hashText } from '../../text/hash.ts';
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
const MOST_LENGTH = 0xffff;

export const wordsIn = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

export const wordSpansIn = (text: string): Span[] =>
  Array.from(text.matchAll(WORD), ({ index, 0: word }) => ({ start: index, end: index + word.length }));

/** The texts must have composed accents. */
export function columnOf(texts: readonly string[], language: string | undefined, onUnit: () => void): Column {
  const encoder = new TextEncoder();
  const bytes = encoder.encode(texts.join('\0'));
  const starts = new Uint32Array(texts.length + 1);
  const lengths = new Uint16Array(texts.length);
  const index = new KeyIndex();
  const [lastUnits, counts, entries] = [new IntList(), new IntList(), new IntList()];
  texts.forEach((text, unit) => {
    starts[unit + 1] = bytes.indexOf(0, starts[unit]) + 1 || bytes.length + 1;
    const words = wordsIn(text);
    lengths[unit] = Math.min(words.length, MOST_LENGTH);
    for (const word of words) {
      const id = index.add(hashText(word));
      if (id === counts.length) for (const list of [counts, lastUnits]) list.push(0);
      else if (lastUnits.values[id] === unit) continue;
      lastUnits.values[id] = unit;
      counts.values[id]++;
      entries.push(id);
      entries.push(unit);
    }
    onUnit();
  });

  const keys = index.keys().sort();
  const offsets = new Uint32Array(keys.length + 1);
  const next = new Uint32Array(keys.length);
  keys.forEach((key, at) => {
    next[index.get(key)] = offsets[at];
    offsets[at + 1] = offsets[at] + counts.values[index.get(key)];
  });
  const units = new Int32Array(entries.length / 2);
  for (let at = 0; at < entries.length; at += 2) units[next[entries.values[at]]++] = entries.values[at + 1];
  return { language, bytes, starts, lengths, keys, offsets, units };
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const textOf = ({ bytes, starts }: Column, unit: number): string =>
  decoder.decode(bytes.subarray(starts[unit], starts[unit + 1] - 1));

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
