import { Tally } from '../../collections/tally.ts';
import { mean } from '../../learning/statistics.ts';
import type { Metric } from './metric.ts';
import { emptyNgrams, lengthen, matchNgrams, ngramsAmong } from './ngrams.ts';
import { standardTokens } from './tokens.ts';

const ORDER = 5;
/** Halves the score of an output two thirds as long as its reference. */
const BREVITY = Math.log(0.5) / Math.log(2 / 3) ** 2;

/** Doddington 2002: a matching n-gram is worth the bits that its last word carries in the references. */
export const NIST: Metric = {
  name: 'NIST',
  statistics(outputs, references) {
    const tokenised = references.map((texts) => texts.map(standardTokens));
    const corpus = new Tally();
    for (const words of tokenised.flat()) {
      const ngrams = emptyNgrams(words);
      corpus.add(0, words.length);
      for (let length = 1; length <= ORDER; length++) {
        lengthen(ngrams, words, length);
        for (const ngram of ngrams) corpus.add(ngram);
      }
    }
    const bits = (ngram: number, context: number) => Math.log2(corpus.get(context) / corpus.get(ngram));
    return outputs
      .map(standardTokens)
      .map((words, i) => [
        mean(tokenised[i].map(({ length }) => length)),
        ...matchNgrams(words, tokenised[i], ORDER, bits).flatMap((sum, n) => [sum, ngramsAmong(words, n + 1)]),
      ]);
  },
  score([referenceLength, ...counts]) {
    let sum = 0;
    for (let n = 0; n < ORDER; n++) sum += counts[2 * n] / Math.max(counts[2 * n + 1], 1);
    return sum && sum * Math.exp(BREVITY * Math.log(Math.min(1, counts[1] / referenceLength)) ** 2);
  },
};
