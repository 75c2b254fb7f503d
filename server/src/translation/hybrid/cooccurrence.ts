// Which words the target corpus has beside which heads, at any distance. N-grams see only neighbours.

import { hashPair } from '../../collections/hash.ts';
import type { Counts, Tally } from '../../collections/tally.ts';

const [AS_HEAD, AS_DAUGHTER] = [11, 12];

/** Words are given by their hashes. */
export function countCooccurrence(head: number, daughter: number, tally: Tally): void {
  const key = hashPair(head, AS_HEAD);
  tally.add(key);
  tally.add(hashPair(key, daughter));
  tally.add(AS_HEAD);
  tally.add(hashPair(daughter, AS_DAUGHTER));
}

/** The logarithm of how much more often than by chance the word is this head's daughter. */
export function cooccurrenceOf(head: number, daughter: number, counts: Counts): number {
  const key = hashPair(head, AS_HEAD);
  const expected = (counts.get(key) * counts.get(hashPair(daughter, AS_DAUGHTER))) / (counts.get(AS_HEAD) || 1);
  return Math.log((counts.get(hashPair(key, daughter)) + 0.5) / (expected + 0.5));
}
