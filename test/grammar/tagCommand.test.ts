import { expect, test } from 'vitest';
import { readConllu } from '../../server/src/grammar/conllu.ts';
import { cli, folderWith } from '../support/cli.ts';
import { LANGUAGES, SAMPLES } from './texts.ts';

const tag = (content, args, name = 'a.txt') => cli(['tag', ...args, name], { cwd: folderWith({ [name]: content }) });
const textsOf = ({ stdout }) => [...stdout.matchAll(/^# text = (.*)$/gm)].map((match) => match[1]);

test('a contraction is a multiword token', () => {
  expect(tag('Vado\nalla festa.', ['--lang', 'it_IT']).stdout.replaceAll('\t', ' ')).toBe(`# sent_id = 1
# text = Vado alla festa.
1 Vado andare VERB _ Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin _ _ _ _
2-3 alla _ _ _ _ _ _ _ _
2 a a ADP _ _ _ _ _ _
3 la il DET _ Definite=Def|Gender=Fem|Number=Sing|PronType=Art _ _ _ _
4 festa festa NOUN _ Gender=Fem|Number=Sing _ _ _ SpaceAfter=No
5 . . PUNCT _ _ _ _ _ _

`);
});

test.each(LANGUAGES)('the tokens of %s output give back the text', (language) => {
  const tokens = readConllu(tag(SAMPLES[language], ['--lang', language]).stdout).flatMap((sentence) => sentence.tokens);
  expect(tokens.map(({ form, spaceAfter }) => (spaceAfter ? `${form} ` : form)).join('')).toBe(`${SAMPLES[language]} `);
});

test('--lines takes each line as one sentence, however the file was saved', () => {
  const utf16 = Buffer.from('\uFEFFOne. Two.\r\n\r\nThree\r\nfour\r\n', 'utf16le');
  expect(textsOf(tag(utf16, ['--lang', 'en', '--lines']))).toEqual(['One. Two.', 'Three', 'four']);
});

test('of Markdown only the prose is tagged', () => {
  expect(textsOf(tag('# A title\n\n```\ncode\n```\n\nSome *text*.\n', ['--lang', 'en'], 'a.md'))).toEqual([
    'A title',
    'Some text.',
  ]);
});

test('an unsupported language is refused, and the supported ones are named', () => {
  const { status, stdout, stderr } = tag('Dzień dobry.', ['--lang', 'pl']);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain('"pl" is not supported. The languages are de, en, es, fr, it, nl, pt.');
});
