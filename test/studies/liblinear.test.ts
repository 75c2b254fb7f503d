import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashText } from '../../server/src/collections/hash.ts';
import { countKeys } from '../../server/src/learning/counting.ts';
import { decide, trainLinearSvm } from '../../server/src/learning/linearSvm.ts';
import { seededRandom } from '../../server/src/learning/random.ts';
import { forEachEntry } from '../../server/src/learning/sparseRows.ts';
import { weigh } from '../../server/src/studies/classification/vectors.ts';
import { folderWith } from '../support/cli.ts';

const isInstalled = !spawnSync('liblinear-train').error;
const [TRAINED, TESTED] = [2000, 3000];

/** Zipfian texts of two uneven classes, which overlap so much that a tenth of the predictions are wrong. */
function problem() {
  const random = seededRandom(1);
  const labels = Array.from({ length: TRAINED + TESTED }, () => (random() < 0.4 ? 1 : -1));
  const read = (label, count) => {
    for (let i = 0; i < 60; i++) {
      const word = Math.floor(3000 ** random());
      count(hashText(`${label === 1 && random() < 0.3 ? word ^ 1 : word}`));
    }
  };
  const { rows } = countKeys(labels, read, 3);
  return { labels, rows: weigh(rows, { tfidf: true }, rows).rows };
}

test.skipIf(!isInstalled).each([
  ['squared hinge', '1', false],
  ['hinge', '3', true],
])('with %s loss, 99 predictions in 100 are those of LIBLINEAR', (_, solver, hinge) => {
  const { labels, rows } = problem();
  const lines = labels.map((label, row) => {
    const entries = [];
    forEachEntry(rows, row, (column, value) => entries.push([column + 1, value]));
    return `${label} ${entries
      .sort(([a], [b]) => a - b)
      .map((entry) => entry.join(':'))
      .join(' ')}\n`;
  });
  const cwd = folderWith({ train: lines.slice(0, TRAINED).join(''), test: lines.slice(TRAINED).join('') });
  execFileSync('liblinear-train', ['-s', solver, '-c', '1', '-B', '1', '-e', '0.001', '-q', 'train', 'model'], { cwd });
  execFileSync('liblinear-predict', ['test', 'model', 'predictions'], { cwd });
  const theirs = readFileSync(join(cwd, 'predictions'), 'utf8').trim().split('\n').map(Number);

  const examples = labels.slice(0, TRAINED).map((label, row) => ({ row, label, cost: 1 }));
  const model = trainLinearSvm(rows, examples, { random: seededRandom(1), hinge, accelerated: true });
  const share = (holds) => theirs.filter(holds).length / TESTED;
  expect(share((label, i) => label === Math.sign(decide(model, rows, TRAINED + i)))).toBeGreaterThanOrEqual(0.99);
  expect(share((label, i) => label === labels[TRAINED + i])).toBeGreaterThan(0.65);
});
