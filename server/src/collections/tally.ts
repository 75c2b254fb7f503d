import { IntList } from './intList.ts';
import { KeyIndex } from './keyIndex.ts';

/** How often events happened, by their 32-bit hashes. */
export abstract class Counts {
  abstract get(key: number): number;

  /** The share of `event` in `context`, drawn towards `prior` as if that had been seen `strength` times. */
  share(event: number, context: number, prior: number, strength: number): number {
    const total = this.get(context);
    return total === 0 ? prior : (Math.min(total, this.get(event)) + strength * prior) / (total + strength);
  }
}

export class Tally extends Counts {
  readonly #index = new KeyIndex();
  readonly #counts = new IntList();

  add(key: number, count = 1): void {
    const id = this.#index.add(key);
    if (id === this.#counts.length) this.#counts.push(count);
    else this.#counts.values[id] += count;
  }

  get(key: number): number {
    const id = this.#index.get(key);
    return id < 0 ? 0 : this.#counts.values[id];
  }

  store(): StoredTally {
    const keys = this.#index.keys();
    const shift = Math.clz32(keys.length | 4) + 2;
    const starts = new Int32Array(2 ** (32 - shift) + 1);
    for (const key of keys) starts[key >>> shift]++;
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
    const stored = { shift, starts, keys: new Int32Array(keys.length), counts: new Int32Array(keys.length) };
    keys.forEach((key, id) => {
      const at = --starts[key >>> shift];
      stored.keys[at] = key;
      stored.counts[at] = this.#counts.values[id];
    });
    return stored;
  }
}

/** The keys lie in buckets of a few, by their bits above `shift`. */
export interface StoredTally {
  readonly shift: number;
  readonly starts: Int32Array;
  readonly keys: Int32Array;
  readonly counts: Int32Array;
}

/** Reads a tally as it is stored, so that one of millions of keys opens at once. */
export class StoredCounts extends Counts {
  readonly #stored: StoredTally;

  constructor(stored: StoredTally) {
    super();
    this.#stored = stored;
  }

  get(key: number): number {
    const { shift, starts, keys, counts } = this.#stored;
    for (let at = starts[key >>> shift], end = starts[(key >>> shift) + 1]; at < end; at++) {
      if (keys[at] === key) return counts[at];
    }
    return 0;
  }
}
