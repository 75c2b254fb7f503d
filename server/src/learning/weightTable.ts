/**
 * Weights by 32-bit key, in a form that is used as it is stored. A slot holds the key's upper 24 bits and an 8-bit
 * weight; the key's lower bits choose the slot.
 */
export interface WeightTable {
  readonly slots: Int32Array;
  /** The weight that each 8-bit code stands for. */
  readonly levels: Float32Array;
}

export function weightOf({ slots, levels }: WeightTable, key: number): number {
  const mask = slots.length - 1;
  for (let at = key & mask; ; at = (at + 1) & mask) {
    const slot = slots[at];
    if (slot === 0) return 0;
    if ((slot ^ key) >>> 8 === 0) return levels[slot & 0xff];
  }
}

export function buildWeightTable(keys: ArrayLike<number>, weights: Float64Array): WeightTable {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), Number.MIN_VALUE);
  // Levels grow as squares: frequent features have small weights, and their errors add up.
  const levels = Float32Array.from({ length: 256 }, (_, byte) => {
    const code = (byte << 24) >> 24;
    return Math.sign(code) * (code / 127) ** 2 * largest;
  });
  const kept = weights.reduce((count, weight) => count + Number(weight !== 0), 0);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(1.6 * kept + 2)));
  const mask = slots.length - 1;
  weights.forEach((weight, i) => {
    const code = Math.sign(weight) * Math.round(127 * Math.sqrt(Math.abs(weight) / largest));
    if (code === 0) return;
    let at = keys[i] & mask;
    while (slots[at] !== 0) at = (at + 1) & mask;
    slots[at] = (keys[i] & ~0xff) | (code & 0xff);
  });
  return { slots, levels };
}
