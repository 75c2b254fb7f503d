import { type Corpus, type CorpusSide, OTHER_SIDE, occurrencesIn, onBothSides } from './corpus.ts';

/** In natural logarithms of the odds, on each side by itself. */
const LEAST_EVIDENCE = 4;
const SMOOTHING = 2;

/** The pairs whose source words belong among the corpus's targets, and whose target words among its sources. */
export function findSwappedPairs(corpus: Corpus): Set<number> {
  const occurrences = onBothSides((name) => occurrencesIn(corpus[name]));
  const strangeness = onBothSides((name) => {
    const other = OTHER_SIDE[name];
    const elsewhere = new Map(corpus[other].words.map((word, id) => [word, occurrences[other][id]]));
    return Float32Array.from(corpus[name].words, (word, id) =>
      Math.log(((elsewhere.get(word) ?? 0) + SMOOTHING) / (occurrences[name][id] - 1 + SMOOTHING)),
    );
  });
  const isStrange = ({ tokens, starts }: CorpusSide, weights: Float32Array, pair: number) => {
    let evidence = 0;
    for (let at = starts[pair]; at < starts[pair + 1]; at++) evidence += weights[tokens[at]];
    return evidence > LEAST_EVIDENCE;
  };
  const swapped = new Set<number>();
  for (let pair = 0; pair < corpus.size; pair++) {
    if (isStrange(corpus.source, strangeness.source, pair) && isStrange(corpus.target, strangeness.target, pair)) {
      swapped.add(pair);
    }
  }
  return swapped;
}

/** Empties the given pairs. The corpus is spent, for its arrays are reused. */
export function withoutPairs(corpus: Corpus, pairs: ReadonlySet<number>): Corpus {
  if (pairs.size === 0) return corpus;
  const sides = onBothSides((name) => {
    const { tokens, starts } = corpus[name];
    for (let pair = 0, start = 0; pair < corpus.size; pair++) {
      const end = starts[pair + 1];
      const kept = pairs.has(pair) ? 0 : end - start;
      tokens.copyWithin(starts[pair], start, start + kept);
      starts[pair + 1] = starts[pair] + kept;
      start = end;
    }
    return { ...corpus[name], tokens: tokens.subarray(0, starts[corpus.size]) };
  });
  return { ...sides, size: corpus.size };
}
