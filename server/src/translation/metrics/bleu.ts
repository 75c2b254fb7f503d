import type { Metric } from './metric.ts';
import { countNgrams, matches, ngramsAmong, standardTokens } from './ngrams.ts';

const ORDER = 4;

/** Gives the reference's length, then for each order the n-grams that match and all n-grams. */
export function bleuCounter(references: readonly (readonly string[])[]): (words: readonly string[]) => number[] {
  const counted = references.map((reference) => countNgrams(reference, ORDER));
  const byOrder = counted[0].map((_, n) => counted.map((counts) => counts[n]));
  const lengths = references.map(({ length }) => length).sort((a, b) => a - b);
  return (words) => [
    lengths.reduce((best, length) => (Math.abs(length - words.length) < Math.abs(best - words.length) ? length : best)),
    ...countNgrams(words, ORDER).flatMap((counts, n) => [matches(counts, byOrder[n]), ngramsAmong(words, n + 1)]),
  ];
}

/** Papineni et al. 2002. An order with no match counts half a match, the next such a quarter. */
export const BLEU: Metric = {
  name: 'BLEU',
  statistics: (outputs, references) =>
    outputs.map((output, i) => bleuCounter(references[i].map(standardTokens))(standardTokens(output))),
  score([referenceLength, ...counts]) {
    if (counts[0] === 0 || counts[2 * ORDER - 1] === 0) return 0;
    let logScore = Math.min(0, 1 - referenceLength / counts[1]);
    for (let n = 0, unmatched = 0; n < ORDER; n++) {
      logScore += Math.log((counts[2 * n] || 0.5 ** ++unmatched) / counts[2 * n + 1]) / ORDER;
    }
    return 100 * Math.exp(logScore);
  },
};
