// Looks up the weighted dictionary of words, phrases, clauses and sentences.

import { partitionPoint } from '../../collections/partitionPoint.ts';
import type { Tree } from '../../grammar/tree.ts';
import { MOST_SLOTS, MOST_WORDS, MOST_WORDS_WITH_SLOTS, SENTENCE, slotOf } from './extraction.ts';
import type { StoredDictionary } from './storedDictionary.ts';

/** Some daughters of a node that are the source of entries. */
export interface Match {
  readonly source: number;
  readonly covers: number;
  /** The daughters that stand in slots. */
  readonly slots: readonly number[];
}

export interface Translation {
  readonly symbols: readonly number[];
  readonly count: number;
  readonly sourceCount: number;
  readonly targetCount: number;
}

const MOST_MATCHES = 200;
const LEAST_SHARE_OF_BEST = 0.02;

export class TreeDictionary {
  readonly #stored: StoredDictionary;
  readonly #ranked = new Map<number, Translation[]>();

  constructor(stored: StoredDictionary) {
    this.#stored = stored;
  }

  /** The source that is the whole sentence, or 0. */
  sentence(ids: readonly number[]): number {
    const start = this.#branch(0, SENTENCE);
    return this.#follow(start, ids, 0, ids.length);
  }

  /** The source that is the whole node, or 0. */
  node({ from, to }: Tree, ids: readonly number[]): number {
    return this.#follow(0, ids, from, to);
  }

  /** The sources that are two or more of a node's daughters, who need not be neighbours. */
  matches(node: Tree, ids: readonly number[]): Match[] {
    const { daughters } = node;
    const all = 2 ** daughters.length - 1;
    const found: Match[] = [{ source: this.node(node, ids), covers: all, slots: [] }];
    const open = [{ source: 0, covers: 0, slots: [] as number[], words: 0 }];
    // Breadth first, so that the limit cuts off the largest.
    for (let at = 0; at < open.length && found.length < MOST_MATCHES; at++) {
      const { source, covers, slots, words } = open[at];
      if (covers & (covers - 1) && this.#stored.totals.source[source] > 0 && (covers !== all || slots.length > 0)) {
        found.push(open[at]);
      }
      for (let i = 32 - Math.clz32(covers); i < daughters.length; i++) {
        const { from, to, relation } = daughters[i];
        const more = words + to - from;
        const worded = more <= (slots.length > 0 ? MOST_WORDS_WITH_SLOTS : MOST_WORDS);
        const withWords = worded ? this.#follow(source, ids, from, to) : 0;
        if (withWords) open.push({ source: withWords, covers: covers | (1 << i), slots, words: more });
        const withSlot = slots.length < MOST_SLOTS ? this.#branch(source, slotOf(relation)) : 0;
        if (withSlot) open.push({ source: withSlot, covers: covers | (1 << i), slots: [...slots, i], words });
      }
    }
    return found;
  }

  /** The commonest first. */
  translations(source: number, limit: number): Translation[] {
    let ranked = this.#ranked.get(source);
    if (!ranked) {
      const { rowStarts, columns, counts } = this.#stored.entries;
      const cells = Array.from({ length: rowStarts[source + 1] - rowStarts[source] }, (_, i) => rowStarts[source] + i);
      cells.sort((a, b) => counts[b] - counts[a]);
      ranked = cells
        .filter((cell) => counts[cell] >= LEAST_SHARE_OF_BEST * counts[cells[0]])
        .slice(0, limit)
        .map((cell) => ({
          symbols: this.#symbolsOf(columns[cell]),
          count: counts[cell],
          sourceCount: this.#stored.totals.source[source],
          targetCount: this.#stored.totals.target[columns[cell]],
        }));
      if (cells.length > limit) this.#ranked.set(source, ranked);
    }
    return ranked;
  }

  /** The node that a symbol leads to, or 0. */
  #branch(node: number, symbol: number): number {
    const { starts, symbols, nodes } = this.#stored.source;
    const at =
      starts[node] + partitionPoint(starts[node + 1] - starts[node], (i) => symbols[starts[node] + i] < symbol);
    return at < starts[node + 1] && symbols[at] === symbol ? nodes[at] : 0;
  }

  #follow(start: number, ids: readonly number[], from: number, to: number): number {
    let node = start;
    for (let at = from; at < to; at++) {
      node = this.#branch(node, ids[at]);
      if (node === 0) break;
    }
    return node;
  }

  #symbolsOf(target: number): number[] {
    const { firsts, seconds } = this.#stored.target;
    const symbols: number[] = [];
    for (let node = target; node !== 0; node = firsts[node]) symbols.push(seconds[node]);
    return symbols.reverse();
  }
}
