import { expect, test } from 'vitest';
import { check, checkJson } from '../support/check.ts';
import { ENGLISH, ITALIAN, xliff } from '../support/documents.ts';

test('the language comes from the declaration, else the text, else the name', () => {
  const { files } = checkJson({
    'a.de.xlf': xliff([['1', 'Satz.', ENGLISH]], 'en_gb'),
    'b.xlf': xliff([['1', 'Satz.', ITALIAN]], 'ita'),
    'c.de.txt': ITALIAN,
    'd_it-CH.txt': ITALIAN,
    'e.it.txt': 'Salva',
    'f.txt': `${ENGLISH.repeat(30)}\n${`${ITALIAN}\n`.repeat(8)}`,
  });
  expect(files.map(({ language, languageFrom }) => `${language} ${languageFrom}`)).toEqual([
    'en-GB file',
    'it file',
    'it detection',
    'it-CH detection',
    'it file-name',
    'en detection',
  ]);
});

test('a file of only numbers or placeholders needs no language', () => {
  const run = check({ 'a.txt': '12 34\n\n5.6 7%\n', 'b.xlf': xliff([['1', 'Satz.', '{0}: %s']], '') });
  expect(run).toMatchObject({ status: 0, stderr: '' });
});

test('a table that was saved as text is pointed to its ending', () => {
  const rows = `Non credo che questa proposta abbia molto senso per tutti noi.\t${ENGLISH}`.repeat(5);
  expect(check({ 'a.txt': rows }, ['a.txt', '--lang', 'de']).stderr).toContain('give it the ending .tsv');
});

test('a reference in another language is named as the fault', () => {
  const { files } = checkJson({ 'a.txt': ENGLISH, 'it/b.txt': ITALIAN.repeat(20) }, ['a.txt', '--reference', 'it']);
  expect(files[0].problems).toMatchObject([{ kind: 'reference' }]);
});
