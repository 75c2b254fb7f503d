import { mean } from '../../learning/statistics.ts';
import type { Metric } from './metric.ts';
import { countNgrams, emptyCounts, matches, ngramsAmong, standardTokens } from './ngrams.ts';

const ORDER = 5;
/** Halves the score of an output two thirds as long as its reference. */
const BREVITY = Math.log(0.5) / Math.log(2 / 3) ** 2;

/** Doddington 2002: a matching n-gram is worth the bits that its last word carries in the references. */
export const NIST: Metric = {
  name: 'NIST',
  statistics(outputs, references) {
    const tokenised = references.map((texts) => texts.map(standardTokens));
    const corpus = emptyCounts(ORDER);
    let size = 0;
    for (const words of tokenised.flat()) {
      countNgrams(words, ORDER, corpus);
      size += words.length;
    }
    const bits = (n: number) => (ngram: string) =>
      Math.log2((corpus[n - 1]?.get(ngram.slice(0, ngram.lastIndexOf(' '))) ?? size) / (corpus[n].get(ngram) ?? 1));
    return outputs.map(standardTokens).map((words, i) => {
      const wanted = tokenised[i].map((reference) => countNgrams(reference, ORDER));
      const ofOrder = (n: number) => wanted.map((counts) => counts[n]);
      return [
        mean(tokenised[i].map(({ length }) => length)),
        ...countNgrams(words, ORDER).flatMap((it, n) => [matches(it, ofOrder(n), bits(n)), ngramsAmong(words, n + 1)]),
      ];
    });
  },
  score([referenceLength, ...counts]) {
    let sum = 0;
    for (let n = 0; n < ORDER; n++) sum += counts[2 * n] / Math.max(counts[2 * n + 1], 1);
    return sum && sum * Math.exp(BREVITY * Math.log(Math.min(1, counts[1] / referenceLength)) ** 2);
  },
};
