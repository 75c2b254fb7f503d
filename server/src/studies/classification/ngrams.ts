import { hashPair, hashText } from '../../collections/hash.ts';
import { KeyIndex } from '../../collections/keyIndex.ts';
import { type Counts, countRuns } from '../../learning/counting.ts';
import { startOf } from '../corpus/corpus.ts';
import type { Space } from './vectors.ts';

/** One side of a corpus in one representation, in a form that passes cheaply between threads. */
export interface View {
  readonly tokens: Int32Array;
  readonly pieceEnds: Int32Array;
  /** By type, the hash of its unit. */
  readonly units: Int32Array;
  /** By type, whether it is a proper noun to be recoded. */
  readonly names?: Uint8Array;
}

export interface Ngrams {
  /** With several views, their n-grams stand side by side in one vector. */
  readonly views: readonly View[];
  readonly lengths: readonly number[];
  /** Each row's first piece, and the piece after its last. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** An n-gram in fewer rows is dropped. */
  readonly fewest: number;
}

const NAME = hashText('NPR');

/** No fewer than the n-grams of all the rows, repeats included. */
export function roomFor({ views, lengths, from, to }: Ngrams): number {
  let tokens = 0;
  for (const { pieceEnds } of views) {
    for (let row = 0; row < from.length; row++) tokens += startOf(pieceEnds, to[row]) - startOf(pieceEnds, from[row]);
  }
  return lengths.length * tokens;
}

export function countNgrams(ngrams: Ngrams, space?: Space): Counts {
  const keys = space?.columns ?? new Int32Array(roomFor(ngrams));
  const offsets = new Int32Array(ngrams.from.length + 1);
  for (let row = 0; row < ngrams.from.length; row++) offsets[row + 1] = writeKeys(ngrams, row, keys, offsets[row]);
  return countRuns({ keys, offsets }, ngrams.fewest, space?.values);
}

/** Writes the keys of a row's n-grams from `at` on, and gives their end. They run across sentences, as in both papers. */
function writeKeys({ views, lengths, from, to }: Ngrams, row: number, keys: Int32Array, at: number): number {
  for (let side = 0; side < views.length; side++) {
    const view = views[side];
    const [start, end] = [startOf(view.pieceEnds, from[row]), startOf(view.pieceEnds, to[row])];
    for (const length of lengths) {
      // Each key overwrites its first unit, which no later key needs.
      writeUnits(view, start, end, keys, at);
      for (const last = at + end - start - length; at <= last; at++) {
        let key = side + 1;
        for (let i = 0; i < length; i++) key = hashPair(key, keys[at + i]);
        keys[at] = key;
      }
    }
  }
  return at;
}

function writeUnits({ tokens, units, names }: View, start: number, end: number, to: Int32Array, at: number): void {
  for (let i = start; i < end; i++) to[at + i - start] = units[tokens[i]];
  if (!names) return;
  // A name becomes NPR1, NPR2 and so on, counted afresh in each text.
  const numbers = new Map<number, number>();
  for (let i = start; i < end; i++) {
    if (!names[tokens[i]]) continue;
    const number = numbers.get(units[tokens[i]]) ?? numbers.size;
    numbers.set(units[tokens[i]], number);
    to[at + i - start] = hashPair(NAME, number);
  }
}

/** For each key, the first token of one of its occurrences. The n-grams must be of one view and one length. */
export function placesOf(ngrams: Ngrams, keys: Int32Array): Int32Array {
  const [{ pieceEnds }] = ngrams.views;
  const columns = new KeyIndex();
  for (const key of keys) columns.add(key);
  const places = new Int32Array(keys.length).fill(-1);
  let found = new Int32Array(0);
  for (let row = 0, missing = keys.length; row < ngrams.from.length && missing > 0; row++) {
    const start = startOf(pieceEnds, ngrams.from[row]);
    const size = startOf(pieceEnds, ngrams.to[row]) - start;
    if (size > found.length) found = new Int32Array(2 * size);
    for (let i = 0, end = writeKeys(ngrams, row, found, 0); i < end; i++) {
      const column = columns.get(found[i]);
      if (column < 0 || places[column] >= 0) continue;
      places[column] = start + i;
      missing--;
    }
  }
  return places;
}
