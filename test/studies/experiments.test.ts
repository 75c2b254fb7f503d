import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../server/src/learning/random.ts';
import { COMBINATIONS } from '../../server/src/studies/classification/ensemble.ts';
import { originalityScorer, trainSentenceClassifier } from '../../server/src/studies/direction/sentenceClassifier.ts';
import { folderWith } from '../support/cli.ts';
import { asFiles, ENGLISH, jsonLines, madeUpTexts } from '../support/madeUpCorpus.ts';
import { FOLDERS, named, runIn, study } from './study.ts';

const texts = madeUpTexts();

test("the combinations are those of the paper's Table 3", () => {
  expect(COMBINATIONS).toHaveLength(24);
  expect(COMBINATIONS[10 - 1]).toEqual(['form 1 tfidf', 'lemma 2', 'mixed 2', 'mixed 3']);
  expect(COMBINATIONS[21 - 1]).toEqual(['lemma 1 tfidf', 'mixed 1 tfidf', 'lemma 2', 'mixed 2', 'pos 3']);
});

test('baroni finds the habit, and recall maximisation recalls at least what its members do', () => {
  const { classifiers, combinations, baselines, methods } = study(folderWith(asFiles(texts)), `baroni ${FOLDERS}`);
  expect(methods.classifiers).toMatch(/ 16 test sections, each with 1 text of each class/);
  expect([classifiers.length, combinations.length]).toEqual([24, 2 * 27 + 1]);
  expect(named(classifiers, 'form 1 tfidf').accuracy).toBeGreaterThan(90);
  expect(named(combinations, 'all, trained combiner').accuracy).toBeGreaterThan(90);
  const recalls = COMBINATIONS[20].map((name) => named(classifiers, name).recall);
  expect(named(combinations, '21, recall maximisation').recall).toBeGreaterThanOrEqual(Math.max(...recalls));
  expect(named(baselines, 'always translated')).toMatchObject({ accuracy: 50, recall: 100, f: expect.closeTo(66.67) });
});

test('one small group does not shrink the other test sections', () => {
  const rows = texts.map(({ text, translated }, i) => ({
    text,
    translated,
    group: i === 0 ? 'lone' : i < 16 ? i >> 3 : i,
  }));
  const { methods } = study(
    folderWith({ 'm.jsonl': jsonLines(rows) }),
    'baroni --lang zz --manifest m.jsonl --lengths 1',
  );
  expect(methods.classifiers).toMatch(/3 test sections, each with 1 to [56] texts of each class/);
});

test('classes that do not differ stay at chance, on a corpus large enough for threads', () => {
  const alike = madeUpTexts({ count: 240, habits: [0.3, 0.3] });
  const { combinations } = study(folderWith(asFiles(alike)), `baroni ${FOLDERS} --design ordinary --folds 5`);
  const { accuracyLow, accuracyHigh } = named(combinations, 'all, trained combiner');
  expect([accuracyLow < 50, accuracyHigh > 50]).toEqual([true, true]);
});

test('what marks only the author helps ordinary folds, and not grouped ones', () => {
  const rows = madeUpTexts({ count: 80, habits: [0, 0] }).map(({ text, translated }, i) => {
    const group = Math.floor(i / 4);
    return { text: text + `the ${'xyz'.repeat(group + 1)}ing road. `.repeat(5), translated, group };
  });
  const folder = folderWith({ 'm.jsonl': jsonLines(rows) });
  const accuracy = (design) =>
    named(
      study(folder, `baroni --lang zz --manifest m.jsonl --lengths 1 --design ${design}`).classifiers,
      'form 1 tfidf',
    ).accuracy;
  expect(accuracy('ordinary')).toBeGreaterThan(90);
  expect(accuracy('grouped')).toBeLessThan(70);
  expect(accuracy('sections')).toBeLessThan(70);
});

test('proper nouns are recoded for baroni, and kept for kurokawa', () => {
  const topical = madeUpTexts({ habits: [0, 0] }).map((text) => ({
    ...text,
    text: text.text.replaceAll('.', ` in ${text.translated ? 'Paris' : 'London'}.`),
  }));
  const folder = folderWith(asFiles(topical));
  const options = `${FOLDERS} --representations form --lengths 1 --weightings tfidf`;
  expect(study(folder, `baroni ${options}`).classifiers[0].accuracy).toBeLessThan(75);
  expect(study(folder, `kurokawa ${options} --units blocks`).blocks[0].accuracy).toBe(100);
});

test('removing the class that carries the habit hurts more than its controls, which are as frequent', () => {
  const { removal } = study(
    folderWith(asFiles(texts)),
    `removal ${FOLDERS}`,
    '--class',
    'habit=moreover',
    'prepositions=ADP !of',
  );
  const [habit, controls] = ['no habit', 'controls for habit'].map((name) => named(removal, name));
  expect(habit.accuracy).toBeLessThan(controls.accuracyLow - 10);
  expect(controls.removed / habit.removed).toBeCloseTo(1, 1);
  expect(habit.translatedShare).toBeGreaterThan(10 * habit.originalShare);
  expect(named(removal, 'no prepositions').accuracy).toBeGreaterThan(-10);
});

test('key n-grams have their true counts, and the concordance their true places', () => {
  const folder = folderWith(asFiles(texts));
  const count = (translated) =>
    texts.filter((text) => text.translated === translated).flatMap(({ text }) => text.match(/Moreover/g) ?? []).length;
  const counts = { originalCount: count(false), translatedCount: count(true) };
  expect(study(folder, `keyness ${FOLDERS}`).keynessForm1[0]).toMatchObject({
    ngram: 'moreover',
    class: 'translated',
    texts: 16,
    ...counts,
  });
  expect(study(folder, `divergence ${FOLDERS}`).divergenceForm2[0].ngram).toBe('. moreover');
  const { lines, translated } = study(folder, `concordance MOREOVER ${FOLDERS} --top 5`);
  expect([translated, lines.filter((line) => line.translated).length]).toEqual([count(true), 5]);
  for (const { file, range } of lines) {
    expect(
      readFileSync(file, 'utf8').split('\n')[range.start.line].slice(range.start.character, range.end.character),
    ).toBe('Moreover');
  }
  expect(study(folder, `concordance ${FOLDERS}`, '. moreover').lines[0].match).toBe('. Moreover');
});

test('the measures of texts that can be counted by hand', () => {
  const files = { 'original/a.txt': 'The dog barked.', 'original/b.txt': 'The dog barked. A cat saw the big bird.' };
  const folder = folderWith({ ...files, 'translated/a.txt': 'She wrote.', 'translated/b.txt': 'She wrote a letter.' });
  const { measures } = study(folder, `measures ${FOLDERS}`);
  expect(named(measures, 'Words a sentence')).toMatchObject({ original: 3.75, translated: 3 });
  expect(named(measures, 'Lexical density, %')).toMatchObject({ original: expect.closeTo(200 / 3), translated: 50 });
  expect(measures).toHaveLength(3);
});

test('accuracy grows with length; a model carries over to other texts, and ranks them', () => {
  const weak = madeUpTexts({ count: 60, sentences: 60, habits: [0.05, 0.45] });
  const folder = folderWith({
    ...asFiles(weak),
    ...asFiles(madeUpTexts({ count: 8, sentences: 60, seed: 2 }), 'new/'),
  });
  const lengths = study(folder, `length ${FOLDERS} --representations form --lengths 1`).length;
  expect(lengths.map(({ size }) => size)).toEqual([50, 100, 250, 500]);
  expect(lengths.at(-1).accuracy).toBeGreaterThan(lengths[0].accuracy + 5);
  const { transfer } = study(
    folder,
    `transfer ${FOLDERS} --test-original new/original --test-translated new/translated`,
  );
  expect(named(transfer, 'form')).toMatchObject({ accuracy: 100, auc: 1 });
  const { ranking } = study(folder, `rank ${FOLDERS} --unlabelled new`);
  expect(ranking.map(({ name }) => name.includes('translated'))).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});

test('the source language is told by its habit', () => {
  const rows = Object.entries({ en: 'then', fr: 'moreover', de: 'thereby', it: 'indeed' }).flatMap(
    ([origLang, habit], seed) =>
      madeUpTexts({ count: 10, language: { ...ENGLISH, habit }, habits: [0.6, 0.6], seed }).map(({ text }) => ({
        text,
        origLang,
      })),
  );
  const { sources, sourceLanguages } = study(
    folderWith({ 'm.jsonl': jsonLines(rows) }),
    'sources --lang en --manifest m.jsonl',
  );
  expect(named(sources, 'form').accuracy).toBe(100);
  expect(sourceLanguages[1]).toMatchObject({ source: 'de', 'as-de': 10, 'as-fr': 0 });
});

test('readers of the blind test are scored beside the classifier', () => {
  const folder = folderWith(asFiles(texts));
  runIn(folder, `study blind-test ${FOLDERS} --export blind`);
  const truths = readdirSync(join(folder, 'blind')).map((name) => {
    const { translated } = texts.find(({ text }) => text === readFileSync(join(folder, 'blind', name), 'utf8'));
    return [name.replace('.txt', ''), translated ? 'translated' : 'original'];
  });
  expect(truths).toHaveLength(30);
  const readers = [
    { name: 'Right', translator: true, judgements: Object.fromEntries(truths) },
    { name: 'Wary', judgements: Object.fromEntries(truths.map(([id]) => [id, 'translated'])) },
    { name: 'Unfinished', judgements: Object.fromEntries(truths.slice(1)) },
  ];
  writeFileSync(join(folder, 'answers.json'), JSON.stringify({ version: 1, readers }));
  const result = study(folder, `readers ${FOLDERS} --answers answers.json`);
  expect(result.readers.slice(0, 3).map(({ accuracy }) => accuracy)).toEqual([100, 50, 75]);
  expect(named(result.readers, 'trained combiner').accuracy).toBeGreaterThan(90);
  expect(named(result.agreement, 'readers')).toEqual({ name: 'readers', pairs: 1, agreement: 50, kappa: 0 });
  expect(result.warnings).toEqual(['Unfinished has not judged 1 of the 30 texts, and is left out.']);
});

test('a stored sentence classifier scores new sentences', () => {
  const sentences = texts.flatMap(({ lines, translated }) => lines.map((text) => ({ text, isOriginal: !translated })));
  const score = originalityScorer(trainSentenceClassifier(sentences, seededRandom(1)));
  expect(score('Moreover the ferry left.')).toBeLessThan(0);
  expect(score('The ferry left.')).toBeGreaterThan(0);
});
