import { seededRandom, shuffle } from '../../learning/random.ts';
import { addRow, type SparseRows } from '../../learning/sparseRows.ts';
import { sumOf } from '../../learning/statistics.ts';

export interface Weighting {
  readonly tfidf: boolean;
  /** An n-gram in a larger share of the rows is dropped. */
  readonly mostShare?: number;
  /** Only this many rows, the first, give the document frequencies. */
  readonly knownRows?: number;
  /** Drops the marked n-grams or, given a seed, random others that are as frequent in all. */
  readonly removal?: { readonly controlSeed?: number };
}

export interface Vectors {
  readonly rows: SparseRows;
  /** By column, what its counts were multiplied by; 0 where it was dropped. */
  readonly factors: Float64Array;
  /** The n-grams that are kept. */
  readonly features: number;
  /** The occurrences of the n-grams that `removal` dropped. */
  readonly removed: number;
}

/** Room for the entries of vectors. It may be that of the counts themselves. */
export type Space = Pick<SparseRows, 'columns' | 'values'>;

export const termWeight = (count: number): number => (count > 1 ? 1 + Math.log(count) : count);

/** Vectors of length 1. The tf-idf weight is (1 + ln tf)(1 + ln N/df). */
export function weigh(counts: SparseRows, weighting: Weighting, space: Space, marked?: Uint8Array): Vectors {
  const height = counts.offsets.length - 1;
  const { tfidf, mostShare = 1, knownRows = height, removal } = weighting;
  const documents = new Float64Array(counts.width);
  for (let i = 0; i < counts.offsets[knownRows]; i++) documents[counts.columns[i]]++;
  const factors = documents.map((found) => {
    if (found === 0 || found > mostShare * knownRows) return 0;
    return tfidf ? 1 + Math.log(knownRows / found) : 1;
  });
  const removed = removal && marked ? remove(counts, factors, marked, removal.controlSeed) : 0;

  const { columns, values } = space;
  const offsets = new Int32Array(height + 1);
  for (let row = 0, at = 0; row < height; offsets[++row] = at) {
    let squares = 0;
    for (let i = counts.offsets[row], end = counts.offsets[row + 1]; i < end; i++) {
      const count = counts.values[i];
      const value = factors[counts.columns[i]] * (tfidf ? termWeight(count) : count);
      if (value === 0) continue;
      columns[at] = counts.columns[i];
      values[at++] = value;
      squares += value * value;
    }
    for (let i = offsets[row], scale = 1 / Math.sqrt(squares); i < at; i++) values[i] *= scale;
  }
  const rows = { width: counts.width, offsets, columns, values };
  return { rows, factors, features: sumOf(factors, Math.sign), removed };
}

/** Sets the factors of the removed columns to 0, and gives their occurrences. */
function remove(counts: SparseRows, factors: Float64Array, marked: Uint8Array, controlSeed?: number): number {
  const frequencies = new Float64Array(counts.width);
  for (let row = 0; row + 1 < counts.offsets.length; row++) addRow(counts, row, 1, frequencies);
  const live = [...factors.keys()].filter((column) => factors[column] > 0);
  const targets = live.filter((column) => marked[column]);
  const goal = sumOf(targets, (column) => frequencies[column]);
  const others = live.filter((column) => !marked[column]);
  let removed = 0;
  for (const column of controlSeed === undefined ? targets : shuffle(others, seededRandom(controlSeed))) {
    if (removed + frequencies[column] > goal) continue;
    removed += frequencies[column];
    factors[column] = 0;
  }
  return removed;
}
