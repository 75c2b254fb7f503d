import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { dictionaryOfListing } from '../../server/src/alignment/dictionaries/listing.ts';
import { shallowTree } from '../../server/src/grammar/shallow/clauses.ts';
import { loadTagger } from '../../server/src/storage/models/grammarModels.ts';
import { trainTranslator } from '../../server/src/storage/translator/training.ts';
import { openTranslator } from '../../server/src/storage/translator/translatorFile.ts';
import { PLACEHOLDER } from '../../server/src/text/placeholder.ts';
import { anyText } from '../grammar/texts.ts';
import { cli, folderWith } from '../support/cli.ts';

const ENTRIES = {
  zwart: 'gloomy, black',
  groot: 'big',
  hond: 'dog',
  boer: 'farmer',
  boot: 'boat',
  huis: 'house',
  kind: 'child',
  zien: 'sight, see',
  verkopen: 'sell',
  bellen: 'ring',
  opbellen: 'phone',
  houden: 'hold',
  'houden van': 'love',
  weglopen: 'runaway',
  weten: 'know',
  gisteren: 'yesterday',
};
const PAIRS = Object.entries(ENTRIES).flatMap(([source, targets]) =>
  targets.split(', ').map((target) => ({ source, target })),
);
const CORPUS = [
  'The big black dog sees a child.',
  'A black dog is in the house.',
  'The gloomy farmer will sell the boat.',
  'The farmer sold a big house.',
  'The children love the farmer.',
  'Do they phone the children?',
  'They run away from the sight.',
  "We don't know the farmer.",
  "I don't hold the boat.",
  "They don't see the dogs.",
  "You don't ring.",
];
const languages = { source: 'nl', target: 'en' };

let stored;
let translator;
beforeAll(async () => {
  const dictionary = dictionaryOfListing({ languages, pairs: PAIRS }, { source: 'form', target: 'form' });
  stored = (await trainTranslator('metis', { languages, dictionary, targetCorpus: CORPUS })).translator;
  translator = await openTranslator(stored);
});

const draft = (text, using = translator) => using.translateSentence(text)[0];

test.each([
  ['De boer belt de hond op.', '[CLAUSE [NP De boer] belt [NP de hond] op .]'],
  ['Als het regent, blijf ik in het huis.', '[CLAUSE [SUB Als het regent] , blijf ik [PP in [NP het huis]] .]'],
  ['De man die daar staat is mijn vader.', '[CLAUSE [NP [NP De man] [REL die daar staat]] is [NP mijn vader] .]'],
  ['Ik kom om Anna te zien.', '[CLAUSE Ik kom [SUB om Anna [IP te zien]] .]'],
  ['Ik lees en hij slaapt.', '[SENTENCE [CLAUSE Ik lees] en [CLAUSE hij slaapt .]]'],
])('finds the chunks and clauses of: %s', (text, wanted) => {
  const tagger = loadTagger('nl');
  const sentence = tagger.tagSentence(text);
  const show = ({ category, head, daughters }) =>
    daughters.length > 0
      ? `[${category} ${daughters.map(show).join(' ')}]`
      : text.slice(sentence.starts[head], sentence.ends[head]);
  expect(show(shallowTree(sentence, tagger.tags, new Set(['om'])))).toBe(wanted);
});

test.each([
  ['word choice by the corpus', 'De zwarte hond ziet de kinderen.', 'The black dog sees the children.'],
  ['Verb Group Treatment', 'De boer zal het huis verkopen.', 'The farmer will sell the house.'],
  ['a separable verb', 'Wij bellen de boer op.', 'We phone the farmer.'],
  ['a discontinuous entry', 'Houden de kinderen van de hond?', 'Do the children love the dog?'],
  ['negation and contraction', 'Wij zien de boot niet.', "We don't see the boat."],
  ['a subordinate clause', 'Ik weet dat de boer de boot verkoopt.', 'I know the farmer sells the boat.'],
  ['inversion undone', 'Gisteren verkocht de boer een boot.', 'Yesterday the farmer sold a boat.'],
  ['a translation that lost its space', 'Wij lopen weg.', 'We run away.'],
  ['a compound', 'Wij zien het boothuis.', 'We see the boat house.'],
  ['an unknown word', 'Wij zien de zwirk.', 'We see the zwirk.'],
  ['a word that may be dropped, alone', 'Toch.', 'Toch.'],
])('%s', (_, source, target) => {
  expect(draft(source).text).toBe(target);
});

test('explains by the tree, the bags, the entries and the rules', () => {
  const [{ tree, bags, entries, rules }] = draft('De boer zal het huis verkopen.').explain();
  expect(tree.children.map(({ label }) => label)).toEqual(['NP', 'AUX', 'NP', 'head VERB', 'PUNCT']);
  expect(bags.children[1]).toMatchObject({ label: 'VG', text: 'will sell' });
  expect(entries).toContainEqual({ source: 'huis', target: 'house', weight: 1, note: 'from the dictionary' });
  expect(rules.map(({ rule }) => rule)).toContain('Verb Group Treatment of infinitives');
});

test('a bag takes the order of the corpus chunk that matches it best, by m / (n + p²)', async () => {
  const weights = { ...stored.model.weights, ngrams: 1e-3, precedence: 0, jumps: 0, accuracy: 1, frequency: 0 };
  const byChunks = await openTranslator({ ...stored, model: { ...stored.model, weights } });
  const accuracyOf = (text) => draft(text, byChunks).explain()[0].scores['match with a chunk'] * weights.ngrams;
  expect(draft('de zwarte grote hond', byChunks).text).toBe('the big black dog');
  expect(accuracyOf('de zwarte grote hond')).toBeCloseTo(4 / 4);
  // "The big black dog" has one element more.
  expect(accuracyOf('de grote hond')).toBeCloseTo(3 / (3 + 1));
});

test('has under 20 transfer rules', () => {
  expect(stored.model.rules.match(/^rule /gm).length).toBeLessThan(20);
});

test.each([
  ['rules x', 'Line 1 of the rules: A line starts with one of opens, let, tag, word, rule.'],
  ['\nrule A: CLAUSE: NOUN VERB', 'Line 2 of the rules: Expected a line such as "rule Negation:'],
  ['rule A: CLAUSE: NOUN VERBS -> 2 1', '"VERBS" is neither a category nor a name'],
  ['rule A: CLAUSE: NOUN VERB -> 3 1', 'The left side has no part 3.'],
  ['rule A: PHRASE: NOUN VERB -> 2 1', '"PHRASE" is none of'],
  ['rule A: CLAUSE: ... a ... b ... c ... -> 1', 'of which 3 gaps'],
  ['tag NOUN -> Plural', 'Expected a feature such as Tense=Past, not Plural.'],
])('refuses the rules %j', async (rules, message) => {
  await expect(openTranslator(stored, rules)).rejects.toThrow(message);
});

test('any text keeps its placeholders, and a long one its unknown words', () => {
  const count = (text) => text.split(PLACEHOLDER).length;
  fc.assert(
    fc.property(anyText, (text) => count(draft(text).text) === count(text)),
    { seed: 1, numRuns: 60 },
  );
  const long = Array.from({ length: 50 }, (_, i) => `dat wij Zwirk${i} zien`).join(' ');
  expect(new Set(draft(long).text.match(/Zwirk\d+/g)).size).toBe(50);
});

test('the command line trains it, prints its rules and takes them back edited', () => {
  const cwd = folderWith({
    'words.tsv': PAIRS.map(({ source, target }) => `${source}\t${target}\n`).join(''),
    'corpus.txt': CORPUS.join('\n'),
    'text.txt': 'Wij zien de hond.\n',
  });
  const run = (command) => cli(command.split(' '), { cwd }).stdout;
  const material = '--dictionary words.tsv --target-corpus corpus.txt';
  expect(run(`train-translator --engine metis --from nl --to en ${material} --output m`)).toContain(
    '19 transfer rules',
  );
  writeFileSync(join(cwd, 'own.rules'), `${run('transfer-rules m')}word hond = hound\n`);
  expect(run('translate --model m --rules own.rules text.txt')).toBe('We see the hound.\n');
});
