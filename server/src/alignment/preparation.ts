import { wordForm } from '../text/typography.ts';
import type { TextPair } from './bitext.ts';
import {
  type Corpus,
  corpusBuilder,
  corpusOf,
  flawOf,
  onBothSides,
  pairsOf,
  type SentencePair,
  type Sides,
  type WordKind,
} from './corpus.ts';
import { findExpressions, joinExpressions } from './expressions.ts';
import { findSwappedPairs, withoutPairs } from './swaps.ts';
import { joinsExpressions, type Splitter } from './units.ts';

/** For each reason, the indexes of the pairs that were left out. */
export type Skipped = Map<string, number[]>;

export function noteSkipped(skipped: Skipped, reason: string, pair: number): void {
  if (!skipped.get(reason)?.push(pair)) skipped.set(reason, [pair]);
}

const NOTHING: SentencePair = { source: [], target: [] };

const PAIRS_A_PAUSE = 2000;

/** Turns texts into a corpus. Without splitters, they are tokenised already. To cancel, make `pause` reject. */
export async function prepareCorpus(
  texts: Iterable<TextPair>,
  kinds: Sides<WordKind>,
  splitters: Sides<Splitter> | undefined,
  pause: () => Promise<void>,
): Promise<{ corpus: Corpus; skipped: Skipped }> {
  const skipped: Skipped = new Map();
  const builder = corpusBuilder(kinds, splitters ? undefined : wordForm);
  let index = 0;
  for (const text of texts) {
    const pair = text.skipped
      ? NOTHING
      : onBothSides((name) => splitters?.[name](text[name]).map(({ word }) => word) ?? spacedTokens(text[name]));
    const reason = text.skipped ?? flawOf(pair);
    if (reason) noteSkipped(skipped, reason, index);
    builder.add(pair);
    if (++index % PAIRS_A_PAUSE === 0) await pause();
  }
  const whole = builder.finish();
  const swapped = findSwappedPairs(whole);
  for (const pair of swapped) noteSkipped(skipped, 'sides swapped', pair);
  return { corpus: withoutPairs(whole, swapped), skipped };
}

/** The tokens of `splitAtSpaces`, without the cost of their places. */
const spacedTokens = (text: string): string[] => text.match(/[^ \t]+/g) ?? [];

/** Finds the corpus's own expressions and joins them, on each side whose unit asks for that. */
export function withExpressions(corpus: Corpus): Corpus {
  const found = onBothSides((name) =>
    joinsExpressions(corpus[name].unit) ? findExpressions(corpus[name]) : undefined,
  );
  if (!found.source && !found.target) return corpus;
  function* joined() {
    for (const pair of pairsOf(corpus)) {
      yield onBothSides((name) =>
        found[name] ? joinExpressions(pair[name], found[name], String).map((words) => words.join(' ')) : pair[name],
      );
    }
  }
  return corpusOf(joined(), corpus);
}
