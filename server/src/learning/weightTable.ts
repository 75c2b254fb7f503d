/**
 * Weights by 32-bit key, in a form that is used as it is stored. The hashing is perfect, so a look-up has no loop and no
 * branch, and the processor overlaps the waits for memory.
 */
export interface WeightTable {
  /** By a key's lower bits: a number that sends each of those keys to a slot of its own. */
  readonly salts: Uint16Array;
  /** The upper 24 bits of a key, and the 8-bit code of its weight. */
  readonly slots: Int32Array;
  /** The weight that each code stands for. */
  readonly levels: Float32Array;
}

const SPREAD = 0x9e3779b1 | 0;
const FULLNESS = 0.9;
const KEYS_PER_SALT = 5;

const placeOf = (saltedKey: number, scale: number): number => ((Math.imul(saltedKey, SPREAD) >>> 0) * scale) | 0;

/** The sum of the weights of the first `count` keys; a key that the table lacks has none. */
export function sumWeights({ salts, slots, levels }: WeightTable, keys: Int32Array, count: number): number {
  const mask = salts.length - 1;
  const scale = slots.length / 2 ** 32;
  let sum = 0;
  for (let i = 0; i < count; i++) {
    const key = keys[i];
    const difference = slots[placeOf(key ^ salts[key & mask], scale)] ^ (key & ~0xff);
    // Where the slot is this key's, only the code is left. Elsewhere the mask makes it 0.
    sum += levels[difference & (((difference >>> 8) - 1) >> 31)];
  }
  return sum;
}

export function buildWeightTable(keys: ArrayLike<number>, weights: Float64Array): WeightTable {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), Number.MIN_VALUE);
  // Levels grow as squares: frequent features have small weights, and their errors add up.
  const levels = Float32Array.from({ length: 256 }, (_, byte) => {
    const code = (byte << 24) >> 24;
    return Math.sign(code) * (code / 127) ** 2 * largest;
  });
  const codes = new Map<number, number>();
  weights.forEach((weight, i) => {
    const code = Math.sign(weight) * Math.round(127 * Math.sqrt(Math.abs(weight) / largest));
    if (code !== 0 && !codes.has(keys[i])) codes.set(keys[i], code & 0xff);
  });
  const slots = new Int32Array(Math.ceil(codes.size / FULLNESS) + 16);
  const salts = new Uint16Array(2 ** Math.ceil(Math.log2(codes.size / KEYS_PER_SALT + 1)));
  const scale = slots.length / 2 ** 32;
  const buckets = Map.groupBy(codes, ([key]) => key & (salts.length - 1));
  // The fullest buckets are the hardest to place, so they go while there is most room.
  for (const [bucket, entries] of [...buckets].sort(([, a], [, b]) => b.length - a.length)) {
    const places = () => entries.map(([key]) => placeOf(key ^ salts[bucket], scale));
    while (!places().every((place, i, all) => slots[place] === 0 && all.indexOf(place) === i)) salts[bucket]++;
    places().forEach((place, i) => {
      slots[place] = (entries[i][0] & ~0xff) | entries[i][1];
    });
  }
  return { salts, slots, levels };
}
