// A feature is a row of the weight table, found by hashing; the weight for a label lies that far along the row.

export const TABLE_BITS = 21;
export const MOST_FEATURES = 32;

export function row(template: number, value: number): number {
  const mixed = Math.imul(value ^ (template << 24), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >> 15), 0x2c1b3c6d) >>> (32 - TABLE_BITS);
}

/** Turns the values of features into their rows, in place. One small loop is soon compiled; a call for each is not. */
export function toRows(values: Int32Array, count: number, firstTemplate: number): number {
  for (let i = 0; i < count; i++) values[i] = row(firstTemplate + i, values[i]);
  return count;
}
