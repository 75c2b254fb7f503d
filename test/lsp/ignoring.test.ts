import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, folderWith } from '../support/cli.ts';
import { ENGLISH, unmark, xliff } from '../support/documents.ts';
import { startServer, uriOf } from '../support/lsp.ts';

const THIS = /this finding/;
const IGNORE_FILE = 'translationese-ignore.json';
const stored = (folder) => JSON.parse(readFileSync(join(folder, IGNORE_FILE), 'utf8'));
const openIn = async (folder, name, text) =>
  (await startServer({ folders: [folder], options: { settings: { language: 'en' } } })).open(uriOf(folder, name), text);
const calqueLines = ({ diagnostics }) =>
  diagnostics.filter(({ code }) => code === 'calque').map(({ range }) => range.start.line);

test('an ignored finding stays so through edits and a restart, and on the command line', async () => {
  const text = 'The new tool allows to export a whole project.\n\nThe new tool allows to count its words.\n';
  const folder = folderWith({ 'docs é/a.md': text });
  const document = await openIn(folder, 'docs é/a.md', text);
  await document.act('allows to', THIS);
  expect(calqueLines(document)).toEqual([2]);
  expect(stored(folder)).toEqual({
    version: 1,
    findings: [{ file: 'docs é/a.md', before: 'the new tool', phrase: 'allows to', after: 'export a whole project' }],
  });

  await document.replace('The new', '# Title\n\nHere it is. Our new');
  await document.replace('whole project', '**whole** project at once');
  expect(calqueLines(document)).toEqual([4]);
  expect(calqueLines(await openIn(folder, 'docs é/a.md', document.lines.getText()))).toEqual([4]);
  const [file] = JSON.parse(cli(['check', '--lang', 'en', '--format', 'json', folder]).stdout).files;
  expect(file.ignored).toBe(1);

  // With its own sentence gone, the entry must not pass to the other one.
  await document.replace('Our new tool allows to export', 'We export');
  expect(calqueLines(document)).toEqual([4]);
});

test('of two identical sentences, only the chosen one is ignored, and the bilingual file is not touched', async () => {
  const text = xliff(['1', '2', '3'].map((id) => [id, 'Mehr dazu.', 'Read the informations.']));
  const folder = folderWith({ 'a.xlf': text });
  const document = await openIn(folder, 'a.xlf', text);
  const [first, , third] = calqueLines(document);
  await document.act('informations', THIS, text.indexOf('id="2"'));
  expect(calqueLines(document)).toEqual([first, third]);
  expect(readFileSync(join(folder, 'a.xlf'), 'utf8')).toBe(text);
});

test.each([
  [/everywhere/, { phrases: ['allows to'] }, ['informations']],
  [/Turn off/, { cues: ['calque'] }, []],
])('%s reaches every open file', async (title, entry, left) => {
  const folder = folderWith({});
  const server = await startServer({ folders: [folder] });
  const other = await server.open(uriOf(folder, 'sub/b.txt'), ENGLISH.replace('allows to', 'ALLOWS  TO'));
  await (await server.open(uriOf(folder, 'a.txt'), ENGLISH)).act('allows to', title);
  expect(other.calques).toEqual(left);
  expect(stored(folder)).toEqual({ version: 1, ...entry });
});

test('two windows lose no entry, and each sees the other’s', async () => {
  const folder = folderWith({});
  const windows = [await startServer({ folders: [folder] }), await startServer({ folders: [folder] })];
  const document = await windows[0].open(uriOf(folder, 'a.txt'), ENGLISH);
  const phrases = ['allows to', 'informations', ...Array.from({ length: 18 }, (_, i) => `phrase ${i}`)];
  await Promise.all(
    phrases.map((phrase, i) =>
      windows[i % 2].request('workspace/executeCommand', {
        command: 'translationese.ignorePhrase',
        arguments: [{ uri: document.uri, phrase }],
      }),
    ),
  );
  expect(stored(folder).phrases.sort()).toEqual(phrases.sort());
  expect(readdirSync(folder)).toEqual([IGNORE_FILE]);
  await expect.poll(() => document.calques, { timeout: 20_000 }).toEqual([]);
});

test('comments in the ignore file are kept, and a damaged one is named and never overwritten', async () => {
  const folder = folderWith({ [IGNORE_FILE]: '{\r\n  // Agreed with the client\r\n  "version": 1\r\n}\r\n' });
  const path = join(folder, IGNORE_FILE);
  const document = await openIn(folder, 'a.txt', ENGLISH);
  await document.act('allows to', /everywhere/);
  expect(readFileSync(path, 'utf8')).toMatch(/Agreed with the client\r\n.*"allows to"\r\n/s);

  const damaged = '{"version": 1,\n<<<<<<< HEAD\n"phrases": ["a"]}';
  writeFileSync(path, damaged);
  await expect(document.act('informations', THIS)).rejects.toThrow(
    /translationese-ignore.json was not changed. Not valid JSON/,
  );
  expect(readFileSync(path, 'utf8')).toBe(damaged);
});

test('a finding in an untitled document is ignored for the session, and in no other document', async () => {
  const folder = folderWith({});
  const server = await startServer({ folders: [folder] });
  const [document, other] = [await server.open('untitled:1', ENGLISH), await server.open('untitled:2', ENGLISH)];
  await document.act('allows to', THIS);
  expect([document.calques, other.calques]).toEqual([['informations'], ['allows to', 'informations']]);
  expect(existsSync(join(folder, IGNORE_FILE))).toBe(false);
  expect(server.received('window/showMessage')[0].message).toMatch(/session only/);
});

test('with no workspace, the ignore file goes beside the document', async () => {
  const folder = folderWith({});
  await (await (await startServer()).open(uriOf(folder, 'a.txt'), ENGLISH)).act('allows to', THIS);
  expect(stored(folder).findings).toMatchObject([{ file: 'a.txt' }]);
});

test('a finding can be ignored in a file that is not open, unless it has gone', async () => {
  const folder = folderWith({ 'a.txt': ENGLISH });
  const server = await startServer({ folders: [folder] });
  const [{ uri, findings }] = await server.request('translationese/workspaceFindings', {});
  const ignore = (range) =>
    server.request('workspace/executeCommand', {
      command: 'translationese.ignoreFinding',
      arguments: [{ uri, range }],
    });
  await ignore(findings[0].range);
  expect(stored(folder).findings).toMatchObject([{ file: 'a.txt', phrase: findings[0].phrase }]);
  await expect(ignore({ start: findings[0].range.end, end: findings[0].range.end })).rejects.toThrow(
    /text has changed/,
  );
});

test.each([
  [
    'a.md',
    'Some ⟦informations⟧.\n\n<!-- translationese-disable-next-line -->\n\nMore informations.\n\nLast ⟦informations⟧.\n',
  ],
  ['a.md', 'Some informations. <!-- translationese-disable-line calque -- a quotation -->\nMore ⟦informations⟧.\n'],
  ['a.md', '<!-- translationese-disable passive, connective -->\n\nSome ⟦informations⟧.\n'],
  ['a.md', 'Some informations.\n\n<!-- translationese-disable-file -->\n'],
  ['a.md', '`<!-- translationese-disable -->` hides no ⟦informations⟧.\n'],
  [
    'a.html',
    '<p>⟦informations⟧ <!-- translationese-disable -->informations</p><!-- translationese-enable calque --><p>⟦informations⟧</p>',
  ],
])('inline comments in %s: %j', async (name, marked) => {
  const { text, spans } = unmark(marked);
  const document = await openIn(folderWith({}), name, text);
  expect(document.diagnostics.map(({ range }) => range)).toEqual(
    spans.map(({ start, end }) => document.rangeOf(start, end)),
  );
});

test('a misspelt comment is pointed out', async () => {
  const document = await openIn(folderWith({}), 'a.md', `<!-- translationese-disable calc -->\n\n${ENGLISH}`);
  expect(document.diagnostics[0].message).toMatch(/“calc” is not a cue/);
  expect(document.calques).toHaveLength(2);
});
