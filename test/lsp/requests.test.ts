import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver';
import { folderWith } from '../support/cli.ts';
import { ENGLISH, ITALIAN, JAPANESE, xliff } from '../support/documents.ts';
import { startServer, uriOf } from '../support/lsp.ts';

const calques = ({ findings }) => findings.filter(({ cue }) => cue === 'calque').map(({ text }) => text);

test('the report and the sentence scores point into the file, and quote prose with no markup', async () => {
  const server = await startServer();
  const targets = [
    'The tool <g id="1">allows to</g> export a whole project &amp; more.',
    'Then we all went home for the day.',
  ];
  const document = await server.open('memory:/a.xlf', xliff(targets.map((target, i) => [`u${i}`, 'Satz.', target])));
  const report = await server.request('translationese/report', { uri: document.uri });
  expect(report).toMatchObject({ version: 1, language: 'en' });
  expect(report.cues.flatMap(({ phrases }) => phrases)).toContainEqual(
    expect.objectContaining({ phrase: 'allows to' }),
  );
  const charted = report.bars.map(({ highest }) => highest);
  expect(charted.map(({ range }) => document.lines.getText(range))).toEqual(targets);
  expect(charted[0].text).toBe('The tool allows to export a whole project & more.');
  const { sentences } = await server.request('translationese/sentenceScores', { uri: document.uri });
  expect(sentences).toEqual(charted.map(({ range, probability }) => ({ range, probability })));
  expect(await server.request('translationese/report', { uri: 'memory:/closed.txt' })).toBeNull();
});

test('a long file’s answers are bounded, say what they leave out, and still reach every finding', async () => {
  const text = `${ENGLISH}\n`.repeat(1100);
  const folder = folderWith({ 'closed.txt': text });
  const server = await startServer({ folders: [folder], options: { settings: { maxFindings: 10 } } });
  const { uri, lines, placeOf } = await server.open(uriOf(folder, 'open.txt'), text);
  const ask = (method, params = {}) => server.request(`translationese/${method}`, { uri, ...params });

  const report = await ask('report');
  expect(report.findings).toBeGreaterThanOrEqual(2200);
  expect(report.bars.length).toBeLessThanOrEqual(120);
  expect(report.bars.at(-1).last).toBe(2200);
  const files = [await ask('findings'), ...(await ask('workspaceFindings'))];
  expect(files.map(({ findings, capped }) => [findings.length, capped])).toEqual(
    Array(3).fill([10, report.findings - 10]),
  );

  const { sentences, partial } = await ask('sentenceScores', { near: lines.positionAt(text.length) });
  expect([sentences.length, partial, sentences.at(-1).range.start.line]).toEqual([2000, true, 2198]);

  const of = { cue: 'calque', phrase: 'allows to' };
  const [first, last] = [placeOf('allows to'), placeOf('allows to', text.lastIndexOf('allows to'))];
  expect(await ask('adjacentFinding', { way: 'previous', from: first, of })).toEqual(last);
  expect(await ask('adjacentFinding', { way: 'next', from: last, of })).toEqual(first);
});

test('the report lists the findings of every cue, also of those that rest on the source', async () => {
  const server = await startServer();
  const { uri } = await server.open('memory:/a.xlf', readFileSync('media/samples/translated.it.xlf', 'utf8'));
  const { cues, findings } = await server.request('translationese/report', { uri });
  expect(cues.find(({ cue }) => cue === 'carried-over').findings).toBeGreaterThan(0);
  expect(cues.reduce((sum, cue) => sum + cue.findings, 0)).toBe(findings);
});

test('a selection is checked alone, in its own language', async () => {
  const server = await startServer();
  const document = await server.open('memory:/a.md', `${`${ENGLISH}\n`.repeat(5)}> *Ecco.* ${ITALIAN}`);
  const range = document.placeOf(ITALIAN.trim());
  const result = await server.request('translationese/checkSelection', { uri: document.uri, range });
  expect(result).toMatchObject({ language: 'it', words: 18 });
  expect(calques(result)).toEqual(['fa senso', 'Si prega di']);
  expect(result.findings.map(({ range }) => range)).toContainEqual(document.placeOf('fa senso'));
});

test('a selection in a multilingual file has the language declared for it', async () => {
  const server = await startServer();
  const html = `<html lang="en"><p>${ENGLISH}</p><p>${ENGLISH}</p><p lang="it-CH">${ITALIAN}</p></html>`;
  const { uri, placeOf } = await server.open('memory:/a.html', html);
  const result = await server.request('translationese/checkSelection', { uri, range: placeOf(ITALIAN.trim()) });
  expect(result).toMatchObject({ language: 'it-CH', problems: [] });
  expect(calques(result)).toContain('fa senso');
});

test('a document’s language can be set and unset', async () => {
  const server = await startServer({ options: { showsStatus: true } });
  const document = await server.open('memory:/a.xlf', xliff([['1', 'Satz.', ITALIAN]], 'cs'));
  expect(await server.request('translationese/languages', {})).toEqual(expect.arrayContaining(['en', 'it']));
  await server.request('translationese/setLanguage', { uri: document.uri, language: 'it' });
  expect(await document.status()).toMatchObject({ language: 'it', languageFrom: 'setting' });
  expect(document.calques).toEqual(['fa senso', 'Si prega di']);
  await server.request('translationese/setLanguage', { uri: document.uri, language: null });
  expect(await document.status()).toMatchObject({ language: 'cs', languageFrom: 'file' });
});

test('the workspace’s findings cover every root, take open files as they stand, and report progress', async () => {
  const first = folderWith({ 'a.txt': ENGLISH, 'b.md': ENGLISH, 'ja.xlf': JAPANESE, 'node_modules/c.md': ENGLISH });
  const second = folderWith({ 'it.txt': ITALIAN, 'old/d.txt': ENGLISH, 'translationese.json': '{"exclude": ["old"]}' });
  const server = await startServer({ folders: [first, second] });
  await server.open(uriOf(first, 'b.md'), ENGLISH.replace('allows to', 'lets you'));
  const files = await server.request('translationese/workspaceFindings', { workDoneToken: 'work' });
  const byName = Object.fromEntries(
    files.map((file) => [file.uri.split('/').at(-1), [...calques(file), ...file.problems.map(({ kind }) => kind)]]),
  );
  expect(byName).toEqual({
    'a.txt': ['allows to', 'informations'],
    'b.md': ['informations'],
    'ja.xlf': ['unsupported-language'],
    'it.txt': ['fa senso', 'Si prega di'],
  });
  expect(server.received('$/progress').map(({ value }) => value.kind)).toEqual(['begin', 'report', 'end']);
});

test('checking the workspace can be cancelled, and the server goes on', async () => {
  const long = `${ENGLISH}\n`.repeat(3000);
  const folder = folderWith(Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`${i}.txt`, long])));
  const server = await startServer({ folders: [folder] });
  const source = new CancellationTokenSource();
  void server.next('$/progress', ({ value }) => value.kind === 'report').then(() => source.cancel());
  const checking = server.request('translationese/workspaceFindings', { workDoneToken: 'work' }, source.token);
  await expect(checking).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
  expect((await server.open('untitled:1', ENGLISH)).calques).toHaveLength(2);
});
