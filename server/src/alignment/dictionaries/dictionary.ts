import { onBothSides, type SideName, type Sides, type WordKind } from '../corpus.ts';
import { JUMP_KINDS } from '../words/hmm.ts';
import { forEachPair, type PairList, sumByRow } from '../words/pairTable.ts';
import type { Evidence } from '../words/statistics.ts';

/** One language's words, the most frequent first. */
export interface Wordlist extends WordKind {
  readonly words: readonly string[];
  readonly occurrences: Float32Array;
  /** The sum of each word's links, also of any that were dropped to save room. */
  readonly linked: Float32Array;
  /** For as many of the first words as it has room for, how often each kind of jump led to the word's link. */
  readonly jumps: Float32Array;
}

/**
 * How often each pair of words is linked. That one table gives the probabilities in both directions, and is all that
 * the aligner needs, so a dictionary is also its saved model.
 */
export interface Dictionary extends Sides<Wordlist> {
  /** A probabilistic dictionary holds expected counts, and a token dictionary the one-to-one chunks of a text. */
  readonly kind: 'probabilistic' | 'token';
  /** A row for each source word, with target words as columns. */
  readonly pairs: PairList;
  /** Of a token dictionary: how many chunks its text had of each shape, such as `2:1`. */
  readonly chunkShapes?: Readonly<Record<string, number>>;
}

/** Rarer words have too few jumps to tell their own habits. */
const LEAST_FOR_JUMPS = 20;

/** What to leave out of a dictionary. */
export interface Pruning {
  readonly keepsWord?: (side: SideName, id: number) => boolean;
  readonly keepsPair?: (row: number, column: number, count: number) => boolean;
}

/** Puts counts in order. `lists` names the words that they are counts of. */
export function dictionaryOf(
  kind: Dictionary['kind'],
  lists: Sides<WordKind & { readonly words: readonly string[] }>,
  counts: Evidence,
  { keepsWord = (side, id) => counts[side].occurrences[id] > 0, keepsPair = () => true }: Pruning = {},
): Dictionary {
  const orders = onBothSides((name) => {
    const { words } = lists[name];
    const { occurrences } = counts[name];
    return [...words.keys()]
      .filter((id) => keepsWord(name, id))
      .sort((a, b) => occurrences[b] - occurrences[a] || (words[a] < words[b] ? -1 : 1));
  });
  const ranks = onBothSides((name) => {
    const rankOf = new Int32Array(lists[name].words.length).fill(-1);
    for (const [rank, id] of orders[name].entries()) rankOf[id] = rank;
    return rankOf;
  });
  const sides = onBothSides((name): Wordlist => {
    const { language, unit, words } = lists[name];
    const { occurrences, linked, jumps } = counts[name];
    const frequent = orders[name].filter((id) => occurrences[id] >= LEAST_FOR_JUMPS);
    return {
      language,
      unit,
      words: orders[name].map((id) => words[id]),
      occurrences: Float32Array.from(orders[name], (id) => occurrences[id]),
      linked: Float32Array.from(orders[name], (id) => linked[id]),
      jumps: new Float32Array(frequent.flatMap((id) => [...jumps.subarray(id * JUMP_KINDS, (id + 1) * JUMP_KINDS)])),
    };
  });
  const pairs = sumByRow(orders.source.length, orders.target.length, (add) =>
    forEachPair(counts.pairs, (row, column, count) => {
      if (ranks.source[row] < 0 || ranks.target[column] < 0 || !keepsPair(row, column, count)) return;
      add(ranks.source[row], ranks.target[column], count);
    }),
  );
  return { kind, ...sides, pairs };
}
