import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { folderWith } from '../support/cli.ts';
import { ENGLISH, EVERY_FORMAT, ITALIAN, JAPANESE, unmark, xliff } from '../support/documents.ts';
import { startServer } from '../support/lsp.ts';

const IN_ENGLISH = { options: { settings: { language: 'en' } } };

test.each([
  ['stdio', false],
  ['node-ipc', true],
])('a bare client gets each version’s diagnostics once, over %s', async (_, ipc) => {
  const server = await startServer({ ipc });
  const document = await server.open('untitled:a', ENGLISH);
  const diagnostic = document.diagnostics.find(({ code }) => code === 'calque');
  expect(diagnostic).toMatchObject({ range: document.placeOf('allows to'), severity: 3, source: 'translationese' });
  expect(diagnostic.codeDescription.href).toMatch(/#calque$/);
  expect(fileURLToPath(diagnostic.codeDescription.href)).toMatch(/docs.cues\.md$/);

  await document.replace('informations', 'information');
  expect(document.calques).toEqual(['allows to']);
  await document.close();
  await document.status();
  const published = server.received('textDocument/publishDiagnostics');
  expect(published.map(({ version }) => version)).toEqual([1, 2, undefined]);
  expect(document.diagnostics).toEqual([]);
});

test.each(Object.entries(EVERY_FORMAT))('underlines hold exactly the marked text in %s', async (name, marked) => {
  const server = await startServer(IN_ENGLISH);
  for (const lineEnd of ['\n', '\r\n']) {
    const { text, spans } = unmark(marked.replaceAll('\n', lineEnd));
    const document = await server.open(`memory:/${lineEnd.length}/${name}`, text);
    const ranges = document.diagnostics.filter(({ code }) => code === 'calque').map(({ range }) => range);
    expect(ranges).toEqual(spans.map(({ start, end }) => document.rangeOf(start, end)));
  }
});

const TYPED = [
  '',
  ' ',
  '\n',
  '\n\n',
  '\r\n',
  '. ',
  '<',
  '>',
  '"',
  '&',
  '`',
  '\t',
  'é',
  ' informations ',
  ' It allows to go. ',
];
const edit = fc.record({ at: fc.nat(), length: fc.nat(12), text: fc.constantFrom(...TYPED) });
const notifications = fc.array(
  fc.record({ edits: fc.array(edit, { minLength: 1, maxLength: 3 }), waits: fc.boolean() }),
  {
    minLength: 1,
    maxLength: 6,
  },
);

test.each(Object.entries(EVERY_FORMAT))(
  'after any edits, the findings in %s equal a fresh open’s',
  async (name, marked) => {
    const server = await startServer(IN_ENGLISH);
    let opened = 0;
    const open = (text) => server.open(`memory:/${opened++}/${name}`, text);
    const property = fc.asyncProperty(notifications, async (steps) => {
      const document = await open(unmark(marked).text);
      for (const [i, { edits, waits }] of steps.entries()) {
        const draft = TextDocument.create('', '', 0, document.lines.getText());
        const changes = edits.map(({ at, length, text }) => {
          const start = at % (draft.getText().length + 1);
          const change = { range: { start: draft.positionAt(start), end: draft.positionAt(start + length) }, text };
          TextDocument.update(draft, [change], 0);
          return change;
        });
        document.send(changes);
        if (waits || i === steps.length - 1) await document.published();
      }
      const fresh = await open(document.lines.getText());
      expect(document.diagnostics).toEqual(fresh.diagnostics);
      const { findings } = await server.request('translationese/findings', { uri: document.uri });
      for (const { range, text } of findings) expect(document.lines.getText(range)).toBe(text);
    });
    await fc.assert(property, { seed: 2, numRuns: Number(process.env.RUNS ?? 25) });
  },
);

test('a client may send the whole text', async () => {
  const document = await (await startServer()).open('untitled:a', ENGLISH);
  document.send([{ text: ITALIAN }]);
  await document.published();
  expect(document.calques).toEqual(['fa senso', 'Si prega di']);
});

test('a malformed file is said to be so, and its other units are checked', async () => {
  const units = [
    ['1', 'Eins.', 'A half-typed <g id='],
    ['2', 'Zwei.', ENGLISH],
  ];
  const document = await (await startServer()).open('memory:/a.xlf', xliff(units));
  expect(document.diagnostics).toContainEqual(expect.objectContaining({ code: 'malformed', severity: 2 }));
  expect(document.calques).toEqual(['allows to', 'informations']);
});

test.each([
  [
    'an unsupported language',
    'a.xlf',
    JAPANESE,
    'unsupported-language',
    { problems: [{ kind: 'unsupported-language' }] },
  ],
  ['capped findings', 'a.txt', ENGLISH, 'limit', { findings: 2, capped: 1 }],
])('%s: said in the status, or else in a diagnostic', async (_, name, text, code, status) => {
  const settings = { maxFindings: 1, sensitivity: 'low' };
  const elsewhere = await (await startServer({ options: { settings } })).open(`memory:/${name}`, text);
  expect(elsewhere.diagnostics[0]).toMatchObject({ code, severity: 2 });
  const ours = await (await startServer({ options: { settings, showsStatus: true } })).open(`memory:/${name}`, text);
  expect(await ours.status()).toMatchObject(status);
  expect(ours.diagnostics).toEqual(elsewhere.diagnostics.slice(1));
});

test('the status gives the language, its origin and what was skipped', async () => {
  const server = await startServer({ options: { showsStatus: true } });
  const units = [
    ['1', 'Eins.', ITALIAN],
    ['2', 'Das ist nicht übersetzt.', 'Das ist nicht übersetzt.'],
  ];
  const document = await server.open('memory:/a.xlf', xliff(units, 'it'));
  expect(await document.status()).toMatchObject({
    version: 1,
    language: 'it',
    languageFrom: 'file',
    verdict: { label: 'too-short' },
    skipped: { 'copy of the source': 1 },
    problems: [],
  });
  const code = await server.open('memory:/a.py', ENGLISH, 'python');
  expect(await code.status()).toMatchObject({ unchecked: 'unsupported-format', findings: 0 });
});

test('no model is read until a prose file opens, and then only those it needs', async () => {
  const spy = `const fs = require('node:fs'), { readFileSync } = fs;
    fs.readFileSync = (path, ...rest) => (fs.appendFileSync(__dirname + '/read', path + '\\n'), readFileSync(path, ...rest));`;
  const folder = folderWith({ 'spy.cjs': spy, read: '' });
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(join(folder, 'spy.cjs'))}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const languagesRead = () => new Set(readFileSync(join(folder, 'read'), 'utf8').match(/\w+(?=[\w.]*\.model$)/gm));
  const server = await startServer(IN_ENGLISH);
  await server.open('memory:/a.py', ENGLISH, 'python');
  expect([...languagesRead()]).toEqual([]);
  await server.open('memory:/a.txt', ENGLISH);
  expect(languagesRead()).toContain('en');
  expect(languagesRead()).not.toContain('it');
});
