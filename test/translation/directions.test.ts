import { expect, test } from 'vitest';
import { cli, folderWith } from '../support/cli.ts';
import { PAIRS } from './material.ts';

test('where the directions differ, each model wins on its own, and the classifier picks it', () => {
  const records = PAIRS.flatMap(([en, fr], i) => [
    { id: `e${i}`, group: `e${i}`, origLang: 'en', texts: { en: [`Well. ${en}`], fr: [`Bon. ${fr}`] } },
    {
      id: `f${i}`,
      group: `f${i}`,
      origLang: 'fr',
      texts: { en: [`Indeed. ${en}`], fr: [`Certes. ${fr.replace(' le ', ' ledit ')}`] },
    },
  ]);
  const cwd = folderWith({ 'corpus.jsonl': records.map((record) => JSON.stringify(record)).join('\n') });
  const options = [
    '--lang',
    'en',
    '--other-lang',
    'fr',
    '--manifest',
    'corpus.jsonl',
    '--tune-size',
    '0',
    '--format',
    'json',
  ];
  const { training, scores, accuracies } = JSON.parse(cli(['translation-study', ...options], { cwd }).stdout);
  const of = (system, testSet) =>
    scores.find((it) => it.direction === 'en>fr' && it.system === system && it.testSet === testSet);

  expect(training.mx).toBe(training.eo + training.fo);
  expect(training['eo-b']).toBe(training['fo-b']);
  expect(of('eo', 'eo').bleu).toBeGreaterThan(of('fo', 'eo').bleu);
  expect(of('fo', 'fo').bleu).toBeGreaterThan(of('eo', 'fo').bleu);
  expect(accuracies['en>fr']).toBe(100);
  expect(of('SVM', 'mx').bleu).toBe(of('ref', 'mx').bleu);
  expect(of('SVM', 'mx').bleu).toBeGreaterThan(of('mx', 'mx').bleu);
  expect(of('fo', 'eo').p).toBeLessThan(0.05);
});
