import { IntList } from './intList.ts';
import { KeyIndex } from './keyIndex.ts';

export interface StoredTally {
  readonly keys: Int32Array;
  readonly counts: Int32Array;
}

/** Counts events by their 32-bit hashes. */
export class Tally {
  readonly #index = new KeyIndex();
  readonly #counts = new IntList();

  constructor(stored?: StoredTally) {
    for (let i = 0; stored && i < stored.keys.length; i++) this.add(stored.keys[i], stored.counts[i]);
  }

  add(key: number, count = 1): void {
    const id = this.#index.add(key);
    if (id === this.#counts.length) this.#counts.push(count);
    else this.#counts.values[id] += count;
  }

  get(key: number): number {
    const id = this.#index.get(key);
    return id < 0 ? 0 : this.#counts.values[id];
  }

  /** The share of `event` in `context`, drawn towards `prior` as if that had been seen `strength` times. */
  share(event: number, context: number, prior: number, strength: number): number {
    const total = this.get(context);
    return total === 0 ? prior : (Math.min(total, this.get(event)) + strength * prior) / (total + strength);
  }

  store(): StoredTally {
    return { keys: this.#index.keys(), counts: this.#counts.values.slice(0, this.#counts.length) };
  }
}
