import { describe, expect, test } from 'vitest';
import { bundledLibrary } from '../../server/src/storage/models/library.ts';
import { readLanguageFile } from '../../server/src/storage/suggestions/models.ts';
import { xliff } from './fixtures.ts';
import { advice, fixed, open } from './support.ts';

const library = bundledLibrary();

const flagged = (cue, text, options = { format: 'xliff' }) =>
  open(text, options)
    .check()
    .findings.flatMap(({ evidence }) => evidence.filter((it) => it.cue === cue).map(({ subject }) => subject));

describe.each(library.languages())('the false friends of %s', (language) => {
  test.each(readLanguageFile(language, 'source.json').falseFriends)('$pattern', ({ twins, flag, allow }) => {
    const [from] = Object.keys(twins);
    expect(flagged('false-friend', xliff([flag], from, language))).toHaveLength(1);
    expect(flagged('false-friend', xliff([allow], from, language))).toEqual([]);
  });
});

test('a false friend needs a source, and must be aligned to its twin', () => {
  const target = 'La situazione attuale è grave, e il costo effettivo del progetto è molto alto.';
  const source = 'The current situation is serious, and the actual cost of the project is very high.';
  expect(flagged('false-friend', xliff([[source, target]]))).toEqual([]);
  expect(flagged('false-friend', target, { language: 'it' })).toEqual([]);
});

test('a false friend is offered what the source means, and never a synonym of its own', () => {
  const file = xliff([['The file is actually empty.', 'Il file è attualmente vuoto.']]);
  expect(fixed(file, 'attualmente', { format: 'xliff' })).toEqual([]);
  const offered = advice(file, 'attualmente', { format: 'xliff' }).alternatives.map(({ text }) => text);
  expect(offered).toContain('di fatto');
  expect(offered).not.toContain('al momento');
});

test('a repeated possessive is carried over only where the source has one opposite it', () => {
  const target = 'Apri il tuo editor e salva il tuo file.';
  expect(flagged('carried-over', xliff([['Open your editor and save your file.', target]]))).toEqual(['“tuo file”']);
  expect(flagged('carried-over', xliff([['Open the editor and save the file.', target]]))).toEqual([]);
});

test('a stretch is word for word only opposite the words that it copies', () => {
  const target = 'In altre parole, il governo deve presentare una nuova proposta.';
  const pairs = (opening) => xliff([[`${opening}, the government must present a new proposal.`, target]]);
  expect(flagged('word-for-word', pairs('In other words'))).toEqual(['“In altre parole”']);
  expect(flagged('word-for-word', pairs('Put simply'))).toEqual([]);
});
