import { type Counts, countKeys } from '../../learning/counting.ts';
import { KeyIndex } from '../../learning/keyIndex.ts';
import { hashPair, hashText } from '../../text/hash.ts';
import { startOf } from '../corpus/corpus.ts';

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

/** Takes an n-gram's key and its first token. */
type Visitor = (key: number, token: number) => void;

const NAME = hashText('NPR');

/** Gives a function that visits the n-grams of a row. They run across sentences, as in both papers. */
export function ngramReader({ views, lengths, from, to }: Ngrams): (row: number, visit: Visitor) => void {
  let sequence = new Int32Array(0);
  const nameNumbers = new Map<number, number>();
  return (row, visit) => {
    for (let side = 0; side < views.length; side++) {
      const { tokens, pieceEnds, units, names } = views[side];
      const start = startOf(pieceEnds, from[row]);
      const size = startOf(pieceEnds, to[row]) - start;
      if (size > sequence.length) sequence = new Int32Array(2 * size);
      if (names) nameNumbers.clear();
      for (let i = 0; i < size; i++) {
        const type = tokens[start + i];
        sequence[i] = units[type];
        if (!names?.[type]) continue;
        // A name becomes NPR1, NPR2 and so on, counted afresh in each text.
        if (!nameNumbers.has(units[type])) nameNumbers.set(units[type], nameNumbers.size);
        sequence[i] = hashPair(NAME, nameNumbers.get(units[type]) as number);
      }
      for (const length of lengths) {
        for (let i = 0; i + length <= size; i++) {
          let key = side + 1;
          for (let j = 0; j < length; j++) key = hashPair(key, sequence[i + j]);
          visit(key, start + i);
        }
      }
    }
  };
}

export const countNgrams = (ngrams: Ngrams): Counts =>
  countKeys([...ngrams.from.keys()], ngramReader(ngrams), ngrams.fewest);

/** For each column, the first token of one of its occurrences. */
export function placesOf(ngrams: Ngrams, keys: Int32Array): Int32Array {
  const columns = new KeyIndex();
  for (const key of keys) columns.add(key);
  const places = new Int32Array(keys.length).fill(-1);
  const read = ngramReader(ngrams);
  let missing = keys.length;
  const note: Visitor = (key, token) => {
    const column = columns.get(key);
    if (column < 0 || places[column] >= 0) return;
    places[column] = token;
    missing--;
  };
  for (let row = 0; row < ngrams.from.length && missing > 0; row++) read(row, note);
  return places;
}
