import { sharedArray } from '../../collections/sharedArray.ts';
import type { Sides } from '../corpus.ts';

export type AddPair = (row: number, column: number, count: number) => void;

/** Gives pairs to `add`, the same ones each time that it is called. Counts are positive. */
export type Pairs = (add: AddPair) => void;

/** Counts of pairs, row by row. */
export interface PairList {
  readonly rowStarts: Int32Array;
  readonly columns: Int32Array;
  readonly counts: Float32Array;
}

/** A small hash table for each row, so that the look-ups for one word stay in a few cache lines. Column 0 is an empty slot. */
export interface PairTable extends PairList {
  /** A Bloom filter, a byte for each slot. Most pairs of words are never linked, and this tells so without a branch. */
  readonly filter: Uint8Array;
}

const scatter = (column: number): number => Math.imul(column, 0x9e3779b1) >>> 7;

/** Sums the counts of equal pairs, for looking up. Columns start at 1. */
export function countPairs(rowCount: number, columnCount: number, pairs: Pairs): PairTable {
  const sums = sumByRow(rowCount, columnCount, pairs);
  const rowStarts = sharedArray(Int32Array, rowCount + 1);
  for (let row = 0; row < rowCount; row++) {
    const size = sums.rowStarts[row + 1] - sums.rowStarts[row];
    rowStarts[row + 1] = rowStarts[row] + (1 << (32 - Math.clz32(2 * size)));
  }
  const columns = sharedArray(Int32Array, rowStarts[rowCount]);
  const counts = sharedArray(Float32Array, columns.length);
  const filter = sharedArray(Uint8Array, columns.length);
  forEachPair(sums, (row, column, count) => {
    const start = rowStarts[row];
    const mask = rowStarts[row + 1] - start - 1;
    const slot = slotOf(columns, start, mask, column);
    columns[slot] = column;
    counts[slot] = count;
    filter[start + (scatter(column) & mask)] |= 1 << (scatter(column) >> 22);
  });
  return { rowStarts, columns, counts, filter };
}

export function countOf({ rowStarts, columns, counts }: PairTable, row: number, column: number): number {
  return counts[slotOf(columns, rowStarts[row], rowStarts[row + 1] - rowStarts[row] - 1, column)];
}

/** Lists in `places` those of the first `length` columns that the row may have, and gives their number. */
export function findCandidates(table: PairTable, row: number, columns: Int32Array, length: number, places: Int32Array) {
  const { rowStarts, filter } = table;
  const start = rowStarts[row];
  const mask = rowStarts[row + 1] - start - 1;
  let count = 0;
  for (let place = 0; place < length; place++) {
    const hash = scatter(columns[place]);
    places[count] = place;
    count += (filter[start + (hash & mask)] >> (hash >> 22)) & 1;
  }
  return count;
}

function slotOf(columns: Int32Array, start: number, mask: number, column: number): number {
  for (let at = scatter(column) & mask; ; at = (at + 1) & mask) {
    const found = columns[start + at];
    if (found === column || found === 0) return start + at;
  }
}

export function forEachPair({ rowStarts, columns, counts }: PairList, visit: AddPair): void {
  for (let row = 0; row + 1 < rowStarts.length; row++) {
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) {
      if (counts[at] > 0) visit(row, columns[at], counts[at]);
    }
  }
}

/** The sum of each row, as `source`, and of each column, as `target`. */
export function totalsOf(pairs: PairList, columnCount: number): Sides<Float32Array> {
  const rows = new Float64Array(pairs.rowStarts.length - 1);
  const columns = new Float64Array(columnCount);
  forEachPair(pairs, (row, column, count) => {
    rows[row] += count;
    columns[column] += count;
  });
  return { source: new Float32Array(rows), target: new Float32Array(columns) };
}

/** Sums the counts of equal pairs. */
export function sumByRow(rowCount: number, columnCount: number, pairs: Pairs): PairList {
  const ends = new Int32Array(rowCount + 1);
  pairs((row) => {
    ends[row + 1]++;
  });
  for (let row = 0; row < rowCount; row++) ends[row + 1] += ends[row];
  const columns = new Int32Array(ends[rowCount]);
  const counts = new Float32Array(columns.length);
  pairs((row, column, count) => {
    const at = ends[row]++;
    columns[at] = column;
    counts[at] = count;
  });

  const rowStarts = new Int32Array(rowCount + 1);
  const sums = new Float64Array(columnCount);
  let size = 0;
  for (let row = 0, at = 0; row < rowCount; row++) {
    for (; at < ends[row]; at++) {
      const column = columns[at];
      if (sums[column] === 0) columns[size++] = column;
      sums[column] += counts[at];
    }
    for (let kept = rowStarts[row]; kept < size; kept++) {
      counts[kept] = sums[columns[kept]];
      sums[columns[kept]] = 0;
    }
    rowStarts[row + 1] = size;
  }
  return { rowStarts, columns: columns.subarray(0, size), counts: counts.subarray(0, size) };
}
