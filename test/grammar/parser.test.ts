import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readConllu } from '../../server/src/grammar/conllu.ts';
import { attachmentScores, goldTree } from '../../server/src/grammar/parsing/goldTrees.ts';
import { createParser } from '../../server/src/grammar/parsing/parser.ts';
import { trainParser } from '../../server/src/grammar/parsing/trainParser.ts';
import { seededRandom } from '../../server/src/learning/random.ts';
import { loadTagger } from '../../server/src/storage/models/grammarModels.ts';
import { loadParser } from '../../server/src/storage/models/parserModels.ts';
import { anyText } from './texts.ts';

function arcs(language, text) {
  const sentence = loadTagger(language).tagSentence(text);
  const { heads, relations } = loadParser(language)(sentence);
  return sentence.words.map(({ form }, i) => `${relations[i]}(${sentence.words[heads[i]]?.form ?? ''}, ${form})`);
}

test.each([
  ['en', 'The old sailor has painted his boat.', ['root(, painted)', 'nsubj(painted, sailor)', 'obj(painted, boat)']],
  ['fr', 'Le vieux marin a repeint son bateau.', ['root(, repeint)', 'nsubj(repeint, marin)', 'obj(repeint, bateau)']],
  ['nl', 'Gisteren heeft de schipper zijn boot verkocht.', ['aux(verkocht, heeft)', 'nsubj(verkocht, schipper)']],
  ['nl', 'De schipper belt zijn broer op.', ['compound:prt(belt, op)', 'obj(belt, broer)']],
])('parses %s: %s', (language, text, wanted) => {
  expect(arcs(language, text)).toEqual(expect.arrayContaining(wanted));
});

test('any text gets one projective tree', () => {
  const property = fc.property(anyText, (text) => {
    const { heads } = loadParser('nl')(loadTagger('nl').tagSentence(text));
    const isUnder = (token, head) => token === head || (token >= 0 && isUnder(heads[token], head));
    expect(heads.filter((head) => head === -1)).toHaveLength(Math.min(1, heads.length));
    heads.forEach((head, token) => {
      for (let i = Math.min(head, token) + 1; i < Math.max(head, token); i++) expect(isUnder(i, head)).toBe(true);
    });
  });
  fc.assert(property, { seed: 1 });
});

test('learns a treebank whose contractions the tagger splits', () => {
  const rows = [
    "1-2 don't _ _ _ _ _ _ _ _",
    '1 do do AUX _ _ 3 aux _ _',
    "2 n't not PART _ _ 3 advmod _ _",
    '3 feed feed VERB _ _ 0 root _ _',
    '4 the the DET _ _ 5 det _ _',
    '5 gulls gull NOUN _ _ 3 obj _ _',
  ];
  const tagger = loadTagger('en');
  const trees = readConllu(rows.join('\n').replaceAll(' ', '\t')).map((sentence) => goldTree(sentence, tagger));
  expect(trees[0].heads).toEqual([2, 2, -1, 4, 2]);
  const parse = createParser(trainParser(trees, tagger.tags, seededRandom(1)), tagger.tags);
  expect(attachmentScores(parse, trees)).toEqual({ unlabelled: 100, labelled: 100 });
});

test('names the languages that have a parser', () => {
  expect(() => loadParser('de')).toThrow('The languages that have one are en, fr, nl.');
});
