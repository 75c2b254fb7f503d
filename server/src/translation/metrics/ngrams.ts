import { hashPair } from '../../collections/hash.ts';

/** The hashes of words, or characters. */
export type Items = readonly number[];

/** Turns the hashes of the n-grams of one length into those of the next. The empty n-grams are all 0. */
export function lengthen(ngrams: number[], items: Items, length: number): void {
  if (length > 1) ngrams.pop();
  for (let i = 0; i < ngrams.length; i++) ngrams[i] = hashPair(ngrams[i] + 1, items[i + length - 1]);
}

export const emptyNgrams = (items: Items): number[] => items.map(() => 0);

export const ngramsAmong = (items: Items, length: number): number => Math.max(0, items.length - length + 1);

/**
 * For lengths from 1, the worth of the output's n-grams that match. One matches at most as often as one reference has it.
 * `worth` is given the hashes of an n-gram and of all but its last item.
 */
export function matchNgrams(
  output: Items,
  references: readonly Items[],
  longest: number,
  worth?: (ngram: number, context: number) => number,
): number[] {
  const own = emptyNgrams(output);
  const wanted = references.map(emptyNgrams);
  /** For each of the output's n-grams, the last length at which it matched. */
  const matchedAt = emptyNgrams(output);
  const sums: number[] = [];
  for (let length = 1; length <= longest; length++) {
    const contexts = worth ? [...own] : own;
    let sum = 0;
    lengthen(own, output, length);
    for (let which = 0; which < references.length; which++) {
      lengthen(wanted[which], references[which], length);
      unmatched.fill(wanted[which]);
      for (let i = 0; i < own.length; i++) {
        if (!unmatched.take(own[i]) || matchedAt[i] === length) continue;
        matchedAt[i] = length;
        sum += worth ? worth(own[i], contexts[i]) : 1;
      }
    }
    sums.push(sum);
  }
  return sums;
}

/** A few hashes, each as often as it was given. Unlike a `Tally`, it costs next to nothing to fill anew. */
class Multiset {
  /** Pairs of a hash and its count plus one. */
  #slots = new Int32Array(0);
  #size = 0;

  fill(hashes: Items): void {
    this.#size = 8 << (32 - Math.clz32(hashes.length));
    if (this.#slots.length < this.#size) this.#slots = new Int32Array(this.#size);
    const slots = this.#slots.fill(0, 0, this.#size);
    for (let i = 0; i < hashes.length; i++) {
      const at = this.#find(hashes[i]);
      slots[at] = hashes[i];
      slots[at + 1] = (slots[at + 1] || 1) + 1;
    }
  }

  /** Removes one instance, and tells whether there was any. */
  take(hash: number): boolean {
    const at = this.#find(hash) + 1;
    return this.#slots[at] > 1 && this.#slots[at]-- > 0;
  }

  #find(hash: number): number {
    const mask = this.#size - 2;
    let at = (hash >>> 12) & mask;
    while (this.#slots[at + 1] !== 0 && this.#slots[at] !== hash) at = (at + 2) & mask;
    return at;
  }
}

const unmatched = new Multiset();
