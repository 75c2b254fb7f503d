// The weighted dictionary of words, phrases, clauses and sentences. Each side is a trie.
import type { Sides } from '../../alignment/corpus.ts';
import { type PairList, sumByRow, totalsOf } from '../../alignment/words/pairTable.ts';
import type { Tree } from '../../grammar/tree.ts';
import { IntList } from '../../learning/intList.ts';
import { PairIndex } from '../../learning/pairIndex.ts';
import { type AddEntry, MOST_SLOTS, MOST_WORDS, MOST_WORDS_WITH_SLOTS, SENTENCE, slotOf } from './extraction.ts';

type Trie = ReturnType<PairIndex['pairs']>;

export interface StoredDictionary extends Sides<Trie> {
  /** How often each source is aligned to each target. */
  readonly entries: PairList;
}

export function dictionaryBuilder(): { add: AddEntry; finish(): StoredDictionary } {
  const [sources, targets] = [new PairIndex(), new PairIndex()];
  const found = new IntList();
  const enter = (trie: PairIndex, symbols: readonly number[]) => symbols.reduce((node, it) => trie.add(node, it), 0);
  return {
    add(source, target) {
      found.push(enter(sources, source));
      found.push(enter(targets, target));
    },
    finish: () => ({
      source: sources.pairs(),
      target: targets.pairs(),
      entries: sumByRow(sources.size + 1, targets.size + 1, (add) => {
        for (let at = 0; at < found.length; at += 2) add(found.values[at], found.values[at + 1], 1);
      }),
    }),
  };
}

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
  readonly #sources: PairIndex;
  readonly #totals: Sides<Float32Array>;
  readonly #ranked = new Map<number, Translation[]>();

  constructor(stored: StoredDictionary) {
    const { firsts, seconds } = stored.source;
    this.#stored = stored;
    this.#sources = new PairIndex(firsts.length);
    for (let node = 1; node < firsts.length; node++) this.#sources.add(firsts[node], seconds[node]);
    this.#totals = totalsOf(stored.entries, stored.target.firsts.length);
  }

  /** The source that is the whole sentence, or 0. */
  sentence(ids: readonly number[]): number {
    const start = this.#sources.get(0, SENTENCE);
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
      if (covers & (covers - 1) && this.#totals.source[source] > 0 && (covers !== all || slots.length > 0)) {
        found.push(open[at]);
      }
      for (let i = 32 - Math.clz32(covers); i < daughters.length; i++) {
        const { from, to, relation } = daughters[i];
        const more = words + to - from;
        const worded = more <= (slots.length > 0 ? MOST_WORDS_WITH_SLOTS : MOST_WORDS);
        const withWords = worded ? this.#follow(source, ids, from, to) : 0;
        if (withWords) open.push({ source: withWords, covers: covers | (1 << i), slots, words: more });
        const withSlot = slots.length < MOST_SLOTS ? this.#sources.get(source, slotOf(relation)) : 0;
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
          sourceCount: this.#totals.source[source],
          targetCount: this.#totals.target[columns[cell]],
        }));
      if (cells.length > limit) this.#ranked.set(source, ranked);
    }
    return ranked;
  }

  #follow(start: number, ids: readonly number[], from: number, to: number): number {
    let node = start;
    for (let at = from; at < to; at++) {
      node = this.#sources.get(node, ids[at]);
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
