// The chunked target corpus, and the matching of a bag against it.

import { hashPair, hashText } from '../../collections/hash.ts';
import { KeyIndex } from '../../collections/keyIndex.ts';
import { type Counts, StoredCounts, type StoredTally, Tally } from '../../collections/tally.ts';
import { type Analysis, HEAD, phrasesOf } from '../../grammar/tree.ts';
import type { Daughter, Features } from '../hybrid/bag.ts';
import { cooccurrenceOf, countCooccurrence } from '../hybrid/cooccurrence.ts';

/** The different chunks and clauses, the commonest first. An element is the lemma and part of speech of a daughter's head. */
export interface StoredChunks {
  readonly starts: Int32Array;
  readonly lemmas: Int32Array;
  readonly categories: Int32Array;
  /** Each chunk's head lemma. */
  readonly heads: Int32Array;
  readonly counts: Int32Array;
  readonly cooccurrences: StoredTally;
}

/** Matching looks at so many of the commonest chunks that have the bag's head with each other lemma of the bag. */
const CHUNKS_A_PAIR = 10;

export function chunkCollector(): {
  add(analysis: Analysis, partsOfSpeech: readonly string[]): void;
  finish(): StoredChunks;
} {
  const [index, cooccurrences] = [new KeyIndex(), new Tally()];
  const chunks: { head: number; lemmas: number[]; categories: number[]; count: number }[] = [];
  return {
    add({ sentence, tree }, partsOfSpeech) {
      for (const { daughters, head } of phrasesOf(tree)) {
        const lemmas = daughters.map((it) => sentence.lemmas[it.head].hash);
        const id = index.add(lemmas.reduce((key, lemma) => hashPair(key, lemma), 1));
        chunks[id] ??= {
          head: sentence.lemmas[head].hash,
          lemmas,
          categories: daughters.map((it) => hashText(partsOfSpeech[it.head])),
          count: 0,
        };
        chunks[id].count++;
        for (const lemma of lemmas) {
          if (lemma !== chunks[id].head) countCooccurrence(chunks[id].head, lemma, cooccurrences);
        }
      }
    },
    finish() {
      chunks.sort((a, b) => b.count - a.count || a.lemmas.length - b.lemmas.length);
      const starts = new Int32Array(chunks.length + 1);
      for (const [i, { lemmas }] of chunks.entries()) starts[i + 1] = starts[i] + lemmas.length;
      return {
        starts,
        lemmas: Int32Array.from(chunks.flatMap(({ lemmas }) => lemmas)),
        categories: Int32Array.from(chunks.flatMap(({ categories }) => categories)),
        heads: Int32Array.from(chunks, ({ head }) => head),
        counts: Int32Array.from(chunks, ({ count }) => count),
        cooccurrences: cooccurrences.store(),
      };
    },
  };
}

interface Element {
  readonly key: number;
  readonly category: number;
}

export class ChunkCorpus {
  readonly #chunks: StoredChunks;
  readonly #cooccurrences: Counts;
  readonly #pairs = new KeyIndex();
  /** The chunks of each pair of a head and another lemma. */
  readonly #postings: number[][] = [];

  constructor(chunks: StoredChunks) {
    const { starts, lemmas, heads } = chunks;
    this.#chunks = chunks;
    this.#cooccurrences = new StoredCounts(chunks.cooccurrences);
    heads.forEach((head, chunk) => {
      for (let at = starts[chunk]; at < starts[chunk + 1]; at++) {
        if (lemmas[at] === head) continue;
        const pair = this.#pairs.add(hashPair(head, lemmas[at]));
        if (pair === this.#postings.length) this.#postings.push([chunk]);
        else if (this.#postings[pair].length < CHUNKS_A_PAIR) this.#postings[pair].push(chunk);
      }
    });
  }

  /**
   * Of the chunks that have the bag's elements in this order, the most accurate: `accuracy` is its m / (n + p²), and
   * `frequency` that times its share among the chunks that match as many elements or more, in any order.
   * `cooccurrence` asks the chunks only about the head and each other element.
   */
  judge(daughters: readonly Daughter[]): Features {
    const { counts } = this.#chunks;
    const bag = daughters.map(({ word }) => word);
    const head = (daughters.find(({ member }) => member.relation === HEAD) ?? daughters[0]).word.key;
    const seen: number[] = [];
    const totals = new Array<number>(bag.length + 1).fill(0);
    let cooccurrence = 0;
    let best = { accuracy: 0, matched: 0, count: 0 };
    for (const { key } of bag) {
      if (key !== head) cooccurrence += cooccurrenceOf(head, key, this.#cooccurrences);
      for (const chunk of this.#postings[this.#pairs.get(hashPair(head, key))] ?? []) {
        if (seen.includes(chunk)) continue;
        seen.push(chunk);
        const { accuracy, matched, isInOrder } = this.#match(bag, chunk);
        for (let fewer = 0; fewer <= matched; fewer++) totals[fewer] += counts[chunk];
        const isBetter = accuracy > best.accuracy || (accuracy === best.accuracy && counts[chunk] > best.count);
        if (isInOrder && isBetter) best = { accuracy, matched, count: counts[chunk] };
      }
    }
    const frequency = best.count && (best.accuracy * best.count) / totals[best.matched];
    return { accuracy: best.accuracy, frequency, cooccurrence };
  }

  #match(bag: readonly Element[], chunk: number) {
    const { starts, lemmas, categories } = this.#chunks;
    const [from, to] = [starts[chunk], starts[chunk + 1]];
    // A bit for each element of the bag, and of the chunk, that has its counterpart.
    let [taken, paired] = [0, 0];
    let [matched, last, isInOrder] = [0, -1, true];
    for (let at = from; at < to; at++) {
      const element = bag.findIndex(({ key }, i) => key === lemmas[at] && !(taken & (1 << i)));
      if (element < 0) continue;
      taken |= 1 << element;
      paired |= 1 << (at - from);
      matched++;
      isInOrder &&= element > last;
      last = element;
    }
    let surplus = 0;
    for (let at = from; at < to; at++) {
      if (paired & (1 << (at - from))) continue;
      const substitute = bag.findIndex(({ category }, i) => category === categories[at] && !(taken & (1 << i)));
      if (substitute < 0) surplus++;
      else taken |= 1 << substitute;
    }
    return { accuracy: matched / (bag.length + surplus ** 2), matched, isInOrder };
  }
}
