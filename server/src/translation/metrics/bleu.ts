import type { Metric } from './metric.ts';
import { type Items, matchNgrams, ngramsAmong } from './ngrams.ts';
import { standardTokens } from './tokens.ts';

const ORDER = 4;

/** The length of the reference that is nearest in length, then for each order the n-grams that match and all n-grams. */
export function bleuStatistics(words: Items, references: readonly Items[]): number[] {
  const distance = (length: number) => Math.abs(length - words.length);
  const statistics = references
    .map(({ length }) => length)
    .sort((a, b) => distance(a) - distance(b) || a - b)
    .slice(0, 1);
  for (const [n, count] of matchNgrams(words, references, ORDER).entries())
    statistics.push(count, ngramsAmong(words, n + 1));
  return statistics;
}

/** Papineni et al. 2002. An order with no match counts half a match, the next such a quarter. */
export const BLEU: Metric = {
  name: 'BLEU',
  statistics: (outputs, references) =>
    outputs.map((output, i) => bleuStatistics(standardTokens(output), references[i].map(standardTokens))),
  score([referenceLength, ...counts]) {
    if (counts[0] === 0 || counts[2 * ORDER - 1] === 0) return 0;
    let logScore = Math.min(0, 1 - referenceLength / counts[1]);
    for (let n = 0, unmatched = 0; n < ORDER; n++) {
      logScore += Math.log((counts[2 * n] || 0.5 ** ++unmatched) / counts[2 * n + 1]) / ORDER;
    }
    return 100 * Math.exp(logScore);
  },
};
