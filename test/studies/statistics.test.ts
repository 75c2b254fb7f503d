// The expected values are those of SciPy and scikit-learn, or are worked out in the test.
import { expect, test } from 'vitest';
import { kappa, measuresOf, proportion } from '../../server/src/learning/confusion.ts';
import {
  deviationOfProportions,
  divergenceTerm,
  effectSize,
  logLikelihood,
  logRatio,
} from '../../server/src/learning/contrast.ts';
import { weigh } from '../../server/src/studies/classification/vectors.ts';
import { inTheLightOfNeighbours } from '../../server/src/studies/direction/neighbours.ts';

const near = (value) => expect.closeTo(value, 6);
const estimate = (value, low, high) => ({ value: near(value), low: near(low), high: near(high) });

test("the measures of Baroni and Bernardini's best combination, with Wilson intervals", () => {
  const toF = (share) => (2 * share) / (1 + share);
  expect(measuresOf({ truePositives: 200, falseNegatives: 40, falsePositives: 24, trueNegatives: 216 })).toEqual({
    accuracy: estimate(0.8666667, 0.8333265, 0.8941846),
    precision: estimate(0.8928571, 0.84553, 0.926937),
    recall: estimate(0.8333333, 0.7810116, 0.8751524),
    f: estimate(0.862069, toF(0.702426), toF(0.8053371)),
  });
  expect(proportion(0, 10)).toEqual(estimate(0, 0, 0.2775328));
  expect(proportion(0, 0)).toEqual({ value: 0, low: 0, high: 1 });
});

test("Cohen's kappa and d", () => {
  expect(kappa({ truePositives: 20, falseNegatives: 5, falsePositives: 10, trueNegatives: 15 })).toEqual(near(0.4));
  expect(kappa({ truePositives: 9, falseNegatives: 0, falsePositives: 0, trueNegatives: 0 })).toBeUndefined();
  expect(effectSize([21, 25, 30, 28, 24], [18, 20, 23, 19]).value).toEqual(near(1.8637107));
  expect(effectSize([2, 2], [3, 3])).toBeUndefined();
});

test("the keyness of “egli” in the paper's corpus", () => {
  const frequencies = [
    { count: 228, total: 877_781 },
    { count: 222, total: 2_032_313 },
  ];
  expect(logLikelihood(...frequencies)).toEqual(near(82.184198));
  expect(logRatio(...frequencies)).toEqual(near(1.2496638));
  expect(logLikelihood({ count: 10, total: 100 }, { count: 0, total: 100 })).toEqual(near(20 * Math.LN2));
});

test('the terms of the symmetrised divergence add up to it', () => {
  const terms = [5, 3, 2].map((count, i) => divergenceTerm({ count, total: 10 }, { count: [2, 6, 12][i], total: 20 }));
  expect(terms[0] + terms[1] + terms[2]).toEqual(near(1.5627562));
});

test('dispersion', () => {
  const parts = (counts) => counts.map((count, i) => ({ count, total: [100, 100, 200][i] }));
  expect(deviationOfProportions(parts([1, 1, 2]))).toBe(0);
  expect(deviationOfProportions(parts([9, 0, 0]))).toBe(0.75);
});

test('tf-idf vectors, and counts without the n-grams of most texts', () => {
  const weighed = (weighting) => {
    const [offsets, columns] = [Int32Array.of(0, 2, 4, 5), Int32Array.of(0, 1, 0, 2, 0)];
    const counts = { width: 3, offsets, columns, values: Float32Array.of(3, 1, 1, 2, 2) };
    const { rows } = weigh(counts, weighting, counts);
    return [...rows.values.subarray(0, rows.offsets[3])];
  };
  expect(weighed({ tfidf: true })).toEqual([Math.SQRT1_2, Math.SQRT1_2, 0.2709077, 0.9626053, 1].map(near));
  expect(weighed({ tfidf: false, mostShare: 0.5 })).toEqual([1, 1]);
});

test('neighbours outvote one unit, but not a run', () => {
  const run = (odds) => Array(12).fill(odds);
  const probabilities = inTheLightOfNeighbours([...run(1), -2, ...run(1), ...run(-1)]);
  expect(probabilities[12]).toBeGreaterThan(0.9);
  expect(probabilities.at(-3)).toBeLessThan(0.1);
  expect(inTheLightOfNeighbours([Math.log(3)])).toEqual([near(0.75)]);
});
