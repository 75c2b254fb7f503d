import { hashPair } from './hash.ts';

const SLOT = 3;

/** Numbers pairs of integers from 1, in the order first seen. With a number as a pair's first half it is a trie. */
export class PairIndex {
  size = 0;
  #slots: Int32Array;
  #mask: number;

  constructor(expected = 0) {
    const capacity = 2 ** Math.ceil(Math.log2(Math.max(256, expected * 1.5 + 2)));
    this.#slots = new Int32Array(capacity * SLOT);
    this.#mask = capacity - 1;
  }

  /** The pair's number; a new pair gets the next. */
  add(first: number, second: number): number {
    const slots = this.#slots;
    const at = this.#find(first, second);
    if (slots[at + 2] !== 0) return slots[at + 2];
    slots[at] = first;
    slots[at + 1] = second;
    slots[at + 2] = ++this.size;
    if (this.size * 1.5 > this.#mask) this.#grow();
    return this.size;
  }

  /** The pair's number, or 0. */
  get(first: number, second: number): number {
    return this.#slots[this.#find(first, second) + 2];
  }

  /** The halves of each pair, by its number. */
  pairs(): { firsts: Int32Array; seconds: Int32Array } {
    const slots = this.#slots;
    const firsts = new Int32Array(this.size + 1);
    const seconds = new Int32Array(this.size + 1);
    for (let at = 0; at < slots.length; at += SLOT) {
      if (slots[at + 2] === 0) continue;
      firsts[slots[at + 2]] = slots[at];
      seconds[slots[at + 2]] = slots[at + 1];
    }
    return { firsts, seconds };
  }

  #find(first: number, second: number): number {
    const slots = this.#slots;
    const hash = hashPair(first, second);
    for (let slot = hash ^ (hash >>> 15); ; slot++) {
      const at = (slot & this.#mask) * SLOT;
      if (slots[at + 2] === 0 || (slots[at] === first && slots[at + 1] === second)) return at;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    this.#mask = this.#mask * 2 + 1;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 2] === 0) continue;
      const to = this.#find(old[from], old[from + 1]);
      for (let part = 0; part < SLOT; part++) this.#slots[to + part] = old[from + part];
    }
  }
}
