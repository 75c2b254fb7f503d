/** A sparse matrix by rows: row `r` holds the entries from `offsets[r]` up to `offsets[r + 1]`. */
export interface SparseRows {
  readonly width: number;
  readonly offsets: Int32Array;
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

export function dot({ offsets, columns, values }: SparseRows, row: number, weights: Float64Array): number {
  let sum = 0;
  for (let i = offsets[row], end = offsets[row + 1]; i < end; i++) sum += weights[columns[i]] * values[i];
  return sum;
}

export function addRow({ offsets, columns, values }: SparseRows, row: number, factor: number, to: Float64Array): void {
  for (let i = offsets[row], end = offsets[row + 1]; i < end; i++) to[columns[i]] += factor * values[i];
}

export function squaredLength({ offsets, values }: SparseRows, row: number): number {
  let sum = 0;
  for (let i = offsets[row], end = offsets[row + 1]; i < end; i++) sum += values[i] * values[i];
  return sum;
}

export function forEachEntry(
  { offsets, columns, values }: SparseRows,
  row: number,
  visit: (column: number, value: number) => void,
): void {
  for (let i = offsets[row], end = offsets[row + 1]; i < end; i++) visit(columns[i], values[i]);
}
