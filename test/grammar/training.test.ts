import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readConllu } from '../../server/src/grammar/conllu.ts';
import { createTagger } from '../../server/src/grammar/tagger.ts';
import { trainTagger } from '../../server/src/grammar/training/trainTagger.ts';
import { seededRandom } from '../../server/src/learning/random.ts';
import { TAGGER_FORMAT } from '../../server/src/storage/models/grammarModels.ts';
import { readModel, writeModel } from '../../server/src/storage/models/modelFile.ts';
import { folderWith } from '../support/cli.ts';

// A little Esperanto, which no bundled model knows.
const NOUNS = ['hund', 'kat', 'dom', 'libr', 'tabl', 'flor', 'bird', 'urb', 'pom', 'lamp', 'fiŝ', 'ŝip'];
const VERBS = ['vid', 'am', 'hav', 'serĉ', 'trov', 'port', 'manĝ'];
const PRESENT = 'Mood=Ind|Tense=Pres|VerbForm=Fin';

const conllu = NOUNS.flatMap((noun, n) =>
  VERBS.map((verb, v) => {
    const object = NOUNS[(n + v + 1) % NOUNS.length];
    const words = [
      ['la', 'la', 'DET', '_'],
      [`${noun}o`, `${noun}o`, 'NOUN', 'Number=Sing'],
      [`${verb}as`, `${verb}i`, 'VERB', PRESENT],
      [`${object}ojn`, `${object}o`, 'NOUN', 'Number=Plur'],
      ['.', '.', 'PUNCT', '_'],
    ];
    return words
      .map(([form, lemma, pos, features], i) => `${i + 1}\t${form}\t${lemma}\t${pos}\t_\t${features}\t_\t_\t_\t_\n`)
      .join('');
  }),
).join('\n');

const treebanks = [{ sentences: readConllu(conllu) }];

function describeTokens(model, text) {
  const tagger = createTagger(model);
  const { tags, lemmas } = tagger.tag(text);
  return lemmas.map((lemma, i) =>
    [lemma.text, tagger.tags[tags[i]].pos, ...Object.values(tagger.tags[tags[i]].features)].join(' '),
  );
}

test('a treebank alone gives a tagger that handles new words, also once stored', () => {
  const path = join(folderWith({}), 'eo.tagger.model');
  writeModel(path, TAGGER_FORMAT, { trainedOn: [], credits: [] }, trainTagger({ treebanks }, seededRandom(1)));
  expect(describeTokens(readModel(path, TAGGER_FORMAT), 'la knabo legas gazetojn.')).toEqual([
    'la DET',
    'knabo NOUN Sing',
    'legi VERB Ind Pres Fin',
    'gazeto NOUN Plur',
    '. PUNCT',
  ]);
});

test('data files correct the treebank, and add words and verb forms to it', () => {
  const material = {
    treebanks,
    texts: ['mi vidis katojn.', 'mi vidis hundojn.'],
    tokens: { elisions: "l'" },
    conventions: {
      corrections: [{ when: { forms: "la l'" }, lemma: 'la', features: 'PronType=Art' }],
      additions: [{ forms: "l'", pos: 'DET' }],
    },
    verbs: { conjugations: [{ from: 'Ind Pres', ending: 'as', forms: { 'Ind Past': 'is' } }] },
  };
  const tokens = describeTokens(trainTagger(material, seededRandom(1)), "l'urbo vidis katojn.");
  expect(tokens.slice(0, 3)).toEqual(['la DET Art', 'urbo NOUN Sing', 'vidi VERB Ind Past Fin']);
});

test('the same seed gives the same model', () => {
  const [first, second] = [1, 1].map((seed) =>
    Buffer.from(trainTagger({ treebanks }, seededRandom(seed)).weights.buffer),
  );
  expect(first.equals(second)).toBe(true);
});

test('a treebank saved with a byte order mark and Windows line ends reads the same', () => {
  expect(readConllu(`\uFEFF${conllu.replaceAll('\n', '\r\n')}`)).toEqual(treebanks[0].sentences);
});

test.each([
  ['# text = la\n1 la la DET', 'Line 2 is not CoNLL-U'],
  ['1\tla\tla\tART\t_\t_\t_\t_\t_\t_', 'Line 1 has "ART"'],
  ['# only a comment', 'no sentences'],
])('%j is refused', (text, message) => {
  expect(() => trainTagger({ treebanks: [{ sentences: readConllu(text) }] }, seededRandom(1))).toThrow(message);
});
