import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.ts';
import { calqueList, ENGLISH } from '../support/documents.ts';
import { startServer, uriOf } from '../support/lsp.ts';

const severityIn = ({ diagnostics }) => diagnostics.find(({ code }) => code === 'calque')?.severity;
const soon = (value) => expect.poll(value, { timeout: 20_000 });

test('the configuration file applies as it is made, changed and removed, with no help from the editor', async () => {
  const folder = folderWith({});
  const path = join(folder, 'translationese.json');
  const document = await (await startServer({ folders: [folder] })).open(uriOf(folder, 'docs/a.md'), ENGLISH);
  writeFileSync(path, '{"severity": "hint"}');
  await soon(() => severityIn(document)).toBe(4);
  writeFileSync(path, '{"exclude": ["docs"]}');
  await soon(() => document.diagnostics).toEqual([]);
  rmSync(path);
  await soon(() => severityIn(document)).toBe(3);
});

test('a calque list applies as soon as it exists, and as it changes', async () => {
  const folder = folderWith({ 'translationese.json': '{"calques": ["style/own.json"]}' });
  const server = await startServer({ folders: [folder], options: { showsStatus: true } });
  const document = await server.open(uriOf(folder, 'a.txt'), ENGLISH);
  expect((await document.status()).configurationErrors).toMatchObject([
    { message: '"calques" names style/own.json: No such file or directory.' },
  ]);
  mkdirSync(join(folder, 'style'));
  for (const phrase of ['whole project', 'manual']) {
    writeFileSync(join(folder, 'style/own.json'), calqueList(phrase, 'another'));
    await soon(() => document.calques).toContain(phrase);
  }
  expect((await document.status()).configurationErrors).toEqual([]);
});

test('a bad setting is underlined and named, the others apply, and mending it clears the mark', async () => {
  const folder = folderWith({ 'translationese.json': '{\n"severity": "warning",\n"genre": "poetry"\n}' });
  const server = await startServer({ folders: [folder] });
  const document = await server.open(uriOf(folder, 'a.txt'), ENGLISH);
  const marks = () =>
    server.received('textDocument/publishDiagnostics').findLast(({ uri }) => uri.endsWith('.json'))?.diagnostics;
  expect(severityIn(document)).toBe(2);
  await soon(marks).toMatchObject([{ range: { start: { line: 2, character: 9 } }, message: /^"genre" must be/ }]);
  await soon(() => server.received('window/showMessage')[0]?.message).toMatch(/translationese.json: "genre" must be/);
  writeFileSync(join(folder, 'translationese.json'), '{}');
  await soon(marks).toEqual([]);
});

test('each root has its own editor settings, which give way to its configuration file', async () => {
  const [first, second] = [folderWith({}), folderWith({ 'translationese.json': '{"severity": "error"}' })];
  let severity = 'warning';
  const server = await startServer({
    folders: [first, second],
    capabilities: { workspace: { workspaceFolders: true, didChangeConfiguration: { dynamicRegistration: true } } },
    settings: (scope) => ({ severity: scope ? severity : 'hint', language: null }),
  });
  const uris = [uriOf(first, 'a.txt'), uriOf(second, 'a.txt'), 'untitled:1'];
  const documents = await Promise.all(uris.map((uri) => server.open(uri, ENGLISH)));
  expect(documents.map(severityIn)).toEqual([2, 1, 2]);

  severity = 'information';
  await server.notify('workspace/didChangeConfiguration', { settings: null });
  await soon(() => documents.map(severityIn)).toEqual([3, 1, 3]);
  const event = { added: [], removed: [{ uri: uriOf(first), name: '' }] };
  await server.notify('workspace/didChangeWorkspaceFolders', { event });
  await soon(() => documents.map(severityIn)).toEqual([4, 1, 1]);
});

test('settings can be pushed, and a bad one is named', async () => {
  const server = await startServer();
  const document = await server.open('untitled:1', ENGLISH);
  const push = (translationese) => server.notify('workspace/didChangeConfiguration', { settings: { translationese } });
  await push({ cues: { calque: 'error' }, sensitivity: 'loud' });
  await soon(() => severityIn(document)).toBe(1);
  expect(server.received('window/showMessage')[0].message).toMatch(/"translationese.sensitivity" must be "low" or/);
  await push({ enable: false });
  await soon(() => document.diagnostics).toEqual([]);
});

test.each(['../own.json', 'link/own.json'])('until the workspace is trusted, %s is not read', async (path) => {
  const outer = folderWith({
    'own.json': calqueList('manual', 'guide'),
    'work/translationese.json': JSON.stringify({ calques: [path] }),
  });
  symlinkSync(outer, join(outer, 'work/link'), 'junction');
  const server = await startServer({ folders: [join(outer, 'work')], options: { showsStatus: true } });
  const document = await server.open(uriOf(outer, 'work/a.txt'), ENGLISH);
  expect(document.calques).not.toContain('manual');
  expect((await document.status()).configurationErrors[0].message).toMatch(
    /outside the workspace, which is not trusted/,
  );
  await server.notify('translationese/didGrantTrust', {});
  await soon(() => document.calques).toContain('manual');
});

test('an untrusted workspace’s ignore file cannot lead a write outside it', async () => {
  const outer = folderWith({ 'other.json': '{"version": 1}', 'work/a.txt': ENGLISH });
  symlinkSync(join(outer, 'other.json'), join(outer, 'work/translationese-ignore.json'));
  const document = await (await startServer({ folders: [join(outer, 'work')] })).open(
    uriOf(outer, 'work/a.txt'),
    ENGLISH,
  );
  await expect(document.act('allows to', /everywhere/)).rejects.toThrow(/not trusted/);
  expect(readFileSync(join(outer, 'other.json'), 'utf8')).toBe('{"version": 1}');
});
