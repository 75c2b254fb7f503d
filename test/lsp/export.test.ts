import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.ts';
import { ENGLISH, ITALIAN } from '../support/documents.ts';
import { startServer, uriOf } from '../support/lsp.ts';

async function project(settings = {}) {
  const folder = folderWith({ 'open.txt': ENGLISH, 'jobs/closed.txt': ITALIAN });
  const server = await startServer({ folders: [folder], options: { settings } });
  async function exported(uris, format, name = `all.findings.${format}`) {
    const output = join(folder, name);
    const result = await server.request('translationese/exportFindings', { uris, format, output });
    return { ...result, text: readFileSync(output, 'utf8') };
  }
  return { folder, server, exported };
}

test('an export has open files as they stand and closed ones as saved, less what is ignored', async () => {
  const { folder, server, exported } = await project();
  const document = await server.open(uriOf(folder, 'open.txt'), ENGLISH.replace('allows to', 'lets you'));
  const closed = await server.open(uriOf(folder, 'jobs/closed.txt'), ITALIAN);
  await closed.act('Si prega di', /Ignore this finding/);
  await closed.close();

  const { text, problems } = await exported([document.uri, closed.uri], 'csv');
  expect(text.match(/[^"]+(?=","calque")/g)).toEqual(['informations', 'fa senso']);
  expect(text).toMatch(/^"jobs\/closed\.txt",/m);
  expect(text).not.toContain(folder);
  expect(problems).toBe(0);
});

test('an export follows the editor’s settings, and takes an untitled file', async () => {
  const { server, exported } = await project({ cues: { calque: 'off' } });
  const { uri } = await server.open('untitled:Untitled-1', ENGLISH);
  const { text } = await exported([uri], 'html');
  expect(text).toContain('<h2>Untitled-1</h2>');
  expect(text).not.toContain('Calque');
});

test('an export is not itself checked with the workspace', async () => {
  const { folder, server, exported } = await project();
  for (const format of ['html', 'csv']) await exported([uriOf(folder, 'open.txt')], format);
  const files = await server.request('translationese/workspaceFindings', {});
  expect(files.map(({ uri }) => uri.split('/').at(-1))).toEqual(['closed.txt', 'open.txt']);
});

test('an export never replaces the file that it is about', async () => {
  const { folder, exported } = await project();
  await expect(exported([uriOf(folder, 'open.txt')], 'csv', 'open.txt')).rejects.toThrow(/would be lost/);
  expect(readFileSync(join(folder, 'open.txt'), 'utf8')).toBe(ENGLISH);
});

test('an export leaves out what is ignored in an untitled file', async () => {
  const { server, exported } = await project();
  const document = await server.open('untitled:Untitled-1', ENGLISH);
  await document.act('allows to', /Ignore this finding/);
  const { text } = await exported([document.uri], 'csv');
  expect(text.match(/[^"]+(?=","calque")/g)).toEqual(['informations']);
});
