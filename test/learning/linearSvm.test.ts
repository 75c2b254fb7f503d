import SVM from 'ml-svm';
import { expect, test } from 'vitest';
import { countKeys } from '../../server/src/learning/counting.ts';
import { decide, trainLinearSvm } from '../../server/src/learning/linearSvm.ts';
import { seededRandom } from '../../server/src/learning/random.ts';

const WIDTH = 30;

/** Texts of 40 draws, whose classes favour opposite ends of the vocabulary. */
function corpus(size, random) {
  const labels = Array.from({ length: size }, (_, i) => (i % 2 ? 1 : -1));
  const texts = labels.map((label) =>
    Array.from({ length: 40 }, () => Math.floor(WIDTH * random() ** (label > 0 ? 0.7 : 1.4))),
  );
  const { rows, keys } = countKeys(texts, (text, count) => text.forEach(count), 1);
  const dense = texts.map((text) => Array.from(keys, (key) => text.filter((word) => word === key).length));
  return { labels, rows, dense };
}

test.each([false, true])('the sparse solver (least squares: %s) predicts as ml-svm does', (leastSquares) => {
  const random = seededRandom(1);
  const { labels, rows, dense } = corpus(500, random);
  const examples = labels.slice(0, 200).map((label, row) => ({ row, label, cost: 0.01 }));
  const ours = trainLinearSvm(rows, examples, { random, leastSquares });
  const reference = new SVM({ C: 0.01, whitening: false, random });
  reference.train(dense.slice(0, 200), labels.slice(0, 200));

  const unseen = [...labels.keys()].slice(200);
  const share = (isRight) => unseen.filter(isRight).length / unseen.length;
  expect(share((row) => Math.sign(decide(ours, rows, row)) === reference.predictOne(dense[row]))).toBeGreaterThan(0.95);
  expect(share((row) => Math.sign(decide(ours, rows, row)) === labels[row])).toBeGreaterThan(0.93);
});
