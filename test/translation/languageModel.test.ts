import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { NgramScorer, SENTENCE_END, trainLanguageModel } from '../../server/src/learning/languageModel.ts';

const WORDS = [0, 1, 2, 3, 77, -2_000_000_000];
const sentence = fc.array(fc.constantFrom(...WORDS), { maxLength: 8 });

test('after any history the probabilities sum to one, with and without pruning', () => {
  const fewest = fc.constantFrom([1], [1, 2], [1, 1, 3], [2]);
  const corpus = fc.array(sentence, { minLength: 1, maxLength: 60, size: 'max' });
  const sumsToOne = fc.property(
    corpus,
    sentence,
    fc.integer({ min: 1, max: 5 }),
    fewest,
    (text, history, order, fewest) => {
      const scorer = new NgramScorer(trainLanguageModel(text, { order, fewest }));
      scorer.run(scorer.start, history);
      const { state } = scorer;
      const unknown = 999;
      const known = [...WORDS, SENTENCE_END].filter((word) => scorer.knows(word));
      const sum = [...known, unknown].reduce((sum, word) => sum + Math.exp(scorer.next(state, word)), 0);
      expect(Math.abs(sum - 1)).toBeLessThan(0.12);
    },
  );
  fc.assert(sumsToOne, { seed: 1, numRuns: 200 });
});

test('a word that follows many others is likelier in a new place than a frequent word that follows only one', () => {
  const [san, francisco, glasses, unseen] = [1, 2, 3, 4];
  const text = [...Array(20).fill([san, francisco]), ...[10, 11, 12, 13, 14].map((word) => [word, glasses])];
  const scorer = new NgramScorer(trainLanguageModel(text, { order: 3 }));
  expect(scorer.sentence([unseen, glasses])).toBeGreaterThan(scorer.sentence([unseen, francisco]));
  expect(scorer.sentence([san, francisco])).toBeGreaterThan(scorer.sentence([san, glasses]));
});

test('pruning drops the rare n-grams', () => {
  const text = [[1, 2], [1, 2], [3]];
  const sizeOf = (fewest) => trainLanguageModel(text, { order: 2, fewest }).words.length;
  expect([sizeOf([1]), sizeOf([1, 2]), sizeOf([2])]).toEqual([11, 9, 8]);
});
