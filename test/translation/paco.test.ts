import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { loadEngine } from '../../server/src/storage/translator/engines.ts';
import { trainTranslator } from '../../server/src/storage/translator/training.ts';
import { openTranslator } from '../../server/src/storage/translator/translatorFile.ts';
import { PLACEHOLDER } from '../../server/src/text/placeholder.ts';
import { anyText } from '../grammar/texts.ts';
import { cli, folderWith } from '../support/cli.ts';

const SUBJECTS = { 'De bakker': 'The baker', 'De boer': 'The farmer', 'De schipper': 'The skipper' };
const OBJECTS = { boot: 'boat', fiets: 'bicycle', lamp: 'lamp', tafel: 'table', stoel: 'chair' };
const VERBS = { verkocht: 'sold', gevonden: 'found', gestolen: 'stolen', gewassen: 'washed' };

/** Nobody in it has washed a boat. */
const PAIRS = Object.entries(SUBJECTS).flatMap(([wie, who]) =>
  Object.entries(OBJECTS).flatMap(([wat, what]) => [
    { source: `${wie} belt de ${wat} op.`, target: `${who} phones the ${what}.` },
    ...Object.entries(VERBS)
      .filter(([, done]) => `${done} ${what}` !== 'washed boat')
      .map(([gedaan, done]) => ({
        source: `${wie} heeft de ${wat} ${gedaan}.`,
        target: `${who} has ${done} the ${what}.`,
      })),
  ]),
);
const IDIOM = { source: 'De boer heeft de lamp verkocht!', target: 'Lights out for the farmer!' };
const languages = { source: 'nl', target: 'en' };

let stored;
let translator;
beforeAll(async () => {
  stored = (await trainTranslator('paco', { languages, pairs: [...PAIRS, IDIOM] })).translator;
  translator = await openTranslator(stored);
});

const draft = (text, using = translator) => using.translateSentence(text)[0];

test.each([
  ['De bakker heeft de boot gewassen.', 'The baker has washed the boat.'],
  ['De boer belt de schipper op.', 'The farmer phones the skipper.'],
  ['De boer heeft de zwirk gevonden.', 'The farmer has found the zwirk.'],
  [IDIOM.source, IDIOM.target],
])('%s', (source, target) => {
  expect(draft(source).text).toBe(target);
});

test('offers different alternatives after the memory’s own translation', () => {
  const texts = translator.translateSentence(IDIOM.source, 4).map(({ text }) => text);
  expect(new Set(texts).size).toBe(4);
  expect(texts).toContain('The farmer has sold the lamp!');
});

test('explains by the tree, the bags, the entries and the rules', () => {
  const [{ tree, bags, entries, rules }] = draft('De boer heeft de zwirk gevonden.').explain();
  expect(tree.children.map(({ label }) => label)).toEqual([
    'nsubj NOUN',
    'aux AUX',
    'obj NOUN',
    'head VERB',
    'punct PUNCT',
  ]);
  expect(bags.text).toBe('the farmer has found the zwirk .');
  expect(entries).toContainEqual(expect.objectContaining({ source: 'zwirk', note: 'not known, so copied' }));
  expect(rules.map(({ rule }) => rule)).toContain('VERB: obj head -> head obj');
});

test('derives weighted rules, and obeys an edited one', async () => {
  expect((await loadEngine('paco')).rulesOf(stored.model)).toMatch(/^VERB: obj head -> head obj = 0\.9\d+ +# \d+ of/m);
  const edited = await openTranslator(stored, '\uFEFF# Mine\r\nNoun: det head → head det = 1,0\r\n');
  expect(draft('de zwirk', edited).text).toBe('zwirk the');
});

test.each([
  ['VERB: obj -> obj', 'Line 1 of the rules: Expected a rule'],
  ['\nVERB: obj head -> head nsubj', 'Line 2 of the rules: "nsubj" stands on the right but not on the left.'],
  ['VERB: obj head -> head obj = 7', 'The weight "7" is not a number from 0 to 1.'],
  ['version 2', 'This release reads version 1.'],
])('refuses the rules %j', async (rules, message) => {
  await expect(openTranslator(stored, rules)).rejects.toThrow(message);
});

test('gets through a wide node and a long sentence, and loses no unknown word', () => {
  for (const count of [15, 40, 200]) {
    const names = Array.from({ length: count }, (_, i) => `Zwirk${i}`);
    expect(draft(names.join(' ')).text.split(' ').sort()).toEqual(names.toSorted());
  }
});

test('any text keeps its placeholders', () => {
  const count = (text) => text.split(PLACEHOLDER).length;
  fc.assert(
    fc.property(anyText, (text) => count(draft(text).text) === count(text)),
    { seed: 1, numRuns: 40 },
  );
});

test('refuses a language without a parser', async () => {
  const pairs = [{ source: 'Das Boot ist neu.', target: 'The boat is new.' }];
  await expect(trainTranslator('paco', { languages: { source: 'de', target: 'en' }, pairs })).rejects.toThrow(
    'There is no parser for "de".',
  );
});

test('the word order study restores an order that only the tree model can know', () => {
  const cwd = folderWith({
    'train.txt': PAIRS.map(({ target }) => target).join('\n'),
    'test.txt': 'A teacher had painted a door.\nA doctor had opened a window.\n',
  });
  const { stdout } = cli(['word-order-study', '--lang', 'en', '--train', 'train.txt', '--test', 'test.txt'], { cwd });
  const bleuOf = (model) => Number(new RegExp(`${model}\\W+([\\d.]+)`).exec(stdout)[1]);
  expect(bleuOf('tree')).toBe(100);
  expect(bleuOf('trigram')).toBeLessThan(100);
});
