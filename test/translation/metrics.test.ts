import { expect, test } from 'vitest';
import { WER } from '../../server/src/translation/metrics/editRates.ts';
import { totalsOf } from '../../server/src/translation/metrics/metric.ts';
import { NIST } from '../../server/src/translation/metrics/nist.ts';
import { cli, folderWith } from '../support/cli.ts';

const FILES = {
  'output.txt': `The committee met on Tuesday, and it approved 1,500 new posts.
yesterday we went to the well-known market
Nobody knows (yet) what it costs: $3.50?

It rains.
`,
  'first.txt': `On Tuesday the committee met and approved 1,500 posts.
we went to the famous market yesterday
No one knows yet what it costs: $3.50?
Yes.
It is raining.`,
  'second.txt': `The committee, meeting on Tuesday, approved 1,500 new posts.
We went to the well-known market yesterday.
Nobody knows the price (yet).
Right.
It rains today.
`,
};

const metrics = (files, ...args) => cli(['metrics', ...args], { cwd: folderWith(files) });
const systems = (files, ...args) => JSON.parse(metrics(files, ...args, '--format', 'json').stdout).systems;

test.each([
  [['first.txt'], [35.332, 63.097, 46.429]],
  [
    ['first.txt', 'second.txt'],
    [60.097, 74.448, 45.283],
  ],
])('against %j, BLEU, chrF and TER are those of sacrebleu 2', (references, expected) => {
  const [{ scores }] = systems(FILES, 'output.txt', ...references.flatMap((name) => ['--reference', name]));
  expect(scores.slice(0, 3).map(({ score }) => score)).toEqual(expected.map((score) => expect.closeTo(score, 2)));
});

const scoreOf = (metric, output, reference) => metric.score(totalsOf(metric.statistics([output], [[reference]])));

test('WER counts a moved word twice', () => expect(scoreOf(WER, 'b c d a', 'a b c d')).toBe(50));

test('NIST gives the bits of each match, and half for an output of two thirds the length', () => {
  // "a" is worth 1 bit and "b" and "c" 2; "b" or "c" after "a" is worth 1, and every longer n-gram nothing.
  expect(scoreOf(NIST, 'a b a c', 'a b a c')).toBeCloseTo(6 / 4 + 2 / 3);
  expect(scoreOf(NIST, 'a b', 'a b c')).toBeCloseTo(Math.log2(3) / 2);
});

test('the bootstrap tells a better system from an equal one', () => {
  const lines = (make) => Array.from({ length: 40 }, (_, i) => make(i)).join('\n');
  const [right, wrong] = ['one two three four five', 'one two three four six'];
  const files = {
    reference: lines(() => right),
    base: lines((i) => (i % 2 ? right : wrong)),
    equal: lines((i) => (i % 2 ? wrong : right)),
    better: lines(() => right),
  };
  const [, equal, better] = systems(files, 'base', 'equal', 'better', '--reference', 'reference');
  expect(equal.scores[0].p).toBeGreaterThan(0.5);
  expect(better.scores[0].p).toBeLessThan(0.01);
});

test('files of different lengths are refused', () => {
  const { status, stderr } = metrics({ a: 'one\n', b: 'one\ntwo\n' }, 'a', '--reference', 'b');
  expect([status, stderr]).toEqual([2, expect.stringContaining('a has 1 line, but b has 2 lines')]);
});
