import { wordForm } from '../text/typography.ts';
import type { TextPair } from './bitext.ts';
import {
  type Corpus,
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

/** Turns texts into a corpus of the units wanted. Without splitters, the texts are tokenised already. */
export function prepareCorpus(
  texts: Iterable<TextPair>,
  kinds: Sides<WordKind>,
  splitters?: Sides<Splitter>,
): { corpus: Corpus; skipped: Skipped } {
  const skipped: Skipped = new Map();
  function* pairs() {
    let index = 0;
    for (const text of texts) {
      const pair = text.skipped
        ? NOTHING
        : onBothSides((name) => splitters?.[name](text[name]).map(({ word }) => word) ?? spacedTokens(text[name]));
      const reason = text.skipped ?? flawOf(pair);
      if (reason) noteSkipped(skipped, reason, index);
      index++;
      yield pair;
    }
  }
  const whole = corpusOf(pairs(), kinds, splitters ? undefined : wordForm);
  const swapped = findSwappedPairs(whole);
  for (const pair of swapped) noteSkipped(skipped, 'sides swapped', pair);
  return { corpus: withExpressions(withoutPairs(whole, swapped)), skipped };
}

/** The tokens of `splitAtSpaces`, without the cost of their places. */
const spacedTokens = (text: string): string[] => text.match(/[^ \t]+/g) ?? [];

function withExpressions(corpus: Corpus): Corpus {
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
