import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { searchMemories } from '../../server/src/storage/suggestions/searchMemories.ts';
import { cli, folderWith } from '../support/cli.ts';
import { startServer, uriOf } from '../support/lsp.ts';
import { MEMORY, tmx, xliff } from './fixtures.ts';

let cache;
beforeEach(() => {
  cache = folderWith({});
  vi.stubEnv('XDG_CACHE_HOME', cache);
});

const marked = ({ text, marks }) => marks.map(({ start, end }) => text.slice(start, end)).join('|');
const search = (path, phrase, options = {}) => searchMemories(phrase, [path], options);
const pairsFound = (...args) =>
  search(...args).units.map(({ source, target }) => `${marked(source)} = ${marked(target)}`);

test.each([
  ['a.tmx', tmx(MEMORY)],
  ['a.tmx', Buffer.from(`\uFEFF${tmx(MEMORY).replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['a.xlf', xliff(MEMORY)],
  ['a.tsv', MEMORY.map((pair) => pair.join('\t')).join('\n')],
  ['a.po', MEMORY.map(([source, target]) => `msgid "${source}"\nmsgstr "${target}"\n`).join('\n')],
])('the concordance of %s finds either language, in any case, with the aligned words', (name, content) => {
  const path = join(folderWith({ [name]: content }), name);
  expect(pairsFound(path, 'NEW problem')).toEqual(['new problem = nuovo problema']);
  expect(pairsFound(path, 'acqua')).toEqual(['water = acqua']);
  expect(pairsFound(path, 'problem new')).toEqual([]);
});

test('a memory serves the other direction too, and says which side is the original', () => {
  const folder = folderWith({
    'a.tmx': tmx(MEMORY),
    'any.tmx': tmx(MEMORY).replace('srclang="en"', 'srclang="*all*"'),
  });
  const [unit] = search(join(folder, 'a.tmx'), 'water', { from: 'it', to: 'en-GB' }).units;
  expect(unit).toMatchObject({ source: { text: 'Oggi l’acqua è fredda.' }, original: 'target' });
  expect(search(join(folder, 'any.tmx'), 'water').units[0].original).toBeUndefined();
});

test('fuzzy matches are ranked by the words to edit, which are marked', () => {
  const path = join(folderWith({ 'a.tmx': tmx(MEMORY) }), 'a.tmx');
  const { units } = search(path, 'The government has a big problem.', { fuzzy: true });
  expect(units.map((unit) => [unit.similarity.toFixed(2), marked(unit.source)])).toEqual([['0.83', 'new']]);
});

test('the index is kept outside the workspace, and made again when it is damaged or stale', () => {
  const folder = folderWith({ 'a.tmx': tmx(MEMORY) });
  const path = join(folder, 'a.tmx');
  const indexes = join(cache, 'translationese', 'memories');
  expect(pairsFound(path, 'water')).toHaveLength(1);
  expect([readdirSync(folder), readdirSync(indexes).length]).toEqual([['a.tmx'], 2]);
  for (const name of readdirSync(indexes)) writeFileSync(join(indexes, name), 'damaged');
  expect(pairsFound(path, 'water')).toHaveLength(1);
  writeFileSync(path, tmx([...MEMORY, ['The water is hot.', 'L’acqua è calda.']]));
  expect(pairsFound(path, 'water')).toHaveLength(2);
});

test('the index of a deleted memory does not stay in the cache', () => {
  const folder = folderWith({ 'a.tmx': tmx(MEMORY), 'b.tmx': tmx(MEMORY) });
  const cached = () => readdirSync(join(cache, 'translationese', 'memories'));
  pairsFound(join(folder, 'a.tmx'), 'water');
  const ofFirst = cached();
  rmSync(join(folder, 'a.tmx'));
  pairsFound(join(folder, 'b.tmx'), 'water');
  expect(cached().map((name) => ofFirst.includes(name))).toEqual([false, false]);
});

test('the command prints the units, and names a file that is no memory', () => {
  const cwd = folderWith({ 'a.tmx': tmx(MEMORY), 'b.md': 'Only prose.' });
  expect(cli(['concordance', 'water', 'a.tmx'], { cwd }).stdout).toContain(
    'Currently the [water] is cold.\n  Oggi l’[acqua] è fredda.',
  );
  expect(cli(['concordance', 'water', 'b.md'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('b.md: It holds no source'),
  });
});

test('the server gives precedent, matches and rewordings, never from the segment itself, and follows the memory', async () => {
  const list = {
    version: 1,
    language: 'it',
    calques: [{ pattern: 'attualmente', use: 'ora', flag: ['Attualmente piove.'], allow: ['Piove.'] }],
  };
  const folder = folderWith({
    'translationese.json': '{ "memories": ["a.tmx"], "calques": ["calques.json"] }',
    'calques.json': JSON.stringify(list),
    'a.tmx': tmx(MEMORY),
  });
  const server = await startServer({ folders: [folder], capabilities: { window: { workDoneProgress: true } } });
  const document = await server.open(
    uriOf(folder, 'job.xlf'),
    xliff([MEMORY[4], ['The government has a big problem.', '']]),
  );
  const ask = (method, params) => server.request(`translationese/${method}`, { uri: document.uri, ...params });

  const { matches } = await ask('memoryMatches', { range: document.placeOf('big') });
  expect(matches.map(({ target }) => target.text)).toEqual(['Il governo ha un nuovo problema.']);
  expect(server.received('$/progress')[0].value.title).toBe('Indexing a.tmx');
  const own = await ask('memoryMatches', { range: document.placeOf('school') });
  expect(own.matches.map(({ source }) => source.text)).not.toContain(MEMORY[4][0]);

  const { contents } = await document.hover('attualmente');
  expect(contents.value).toMatch(
    /In your memories:\S*\s+- “oggi”: 2 of 2 units, as in a\.tmx: The house is currently empty/,
  );
  const context = { diagnostics: [], only: ['refactor.rewrite'] };
  const actions = await server.request('textDocument/codeAction', {
    textDocument: { uri: document.uri },
    range: document.placeOf('attualmente'),
    context,
  });
  expect(actions.flatMap(({ edit }) => edit.changes[document.uri])).toContainEqual({
    range: document.placeOf('attualmente'),
    newText: 'oggi',
  });

  writeFileSync(join(folder, 'a.tmx'), tmx([['The sea is calm.', 'Il mare è calmo.']]));
  await expect
    .poll(async () => (await ask('memoryConcordance', { phrase: 'mare' })).units.length, { timeout: 30_000 })
    .toBe(1);
});
