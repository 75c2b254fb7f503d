import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkJson } from '../support/check.ts';
import { folderWith } from '../support/cli.ts';
import { calqueList, ENGLISH, xliff } from '../support/documents.ts';
import { startServer, uriOf } from '../support/lsp.ts';

/** Loaded into the server and its workers, it lists the real path of all that they read, list or watch. */
const SPY = `const fs = require('node:fs');
for (const name of ['readFileSync', 'readdirSync', 'watch']) {
  const own = fs[name];
  fs[name] = (path, ...rest) => {
    if (fs.existsSync(path)) fs.appendFileSync(__dirname + '/touched', fs.realpathSync(path) + '\\n');
    return own(path, ...rest);
  };
}`;

const OUTSIDE = {
  'outside/own.json': calqueList('manual', 'guide'),
  'outside/memory.tsv': 'de\ten\nIm Handbuch.\tIn the manual.\n',
  'outside/terms.tbx': '<tbx/>',
  'outside/own.model': 'a model',
  'outside/native/a.txt': ENGLISH,
  'outside/translationese.json': '{"cues": {"calque": "off"}}',
  'outside/rules': 'VERB: obj head -> head obj = 1',
  'translationese.json': '{"cues": {"calque": "off"}}',
  'translationese-ignore.json': '{"version": 1, "cues": ["calque"]}',
};
const JOB = xliff([['1', 'Mehr im Handbuch.', 'You will find more informations in the manual.']]);

/** A workspace beside the files that it must not reach, with links from it to them. */
async function untrusted(links, options = {}) {
  const outer = folderWith({
    ...OUTSIDE,
    'spy.cjs': SPY,
    touched: '',
    'work/a.xlf': JOB,
    'work/own/b.txt': 'We left the house early and walked to the station.',
  });
  const work = join(outer, 'work');
  for (const [name, target] of Object.entries(links)) symlinkSync(join(outer, target), join(work, name));
  const nodeOptions = ['--require', join(outer, 'spy.cjs')];
  const server = await startServer({ folders: [work], options: { showsStatus: true, ...options }, nodeOptions });

  /** Asks for all that could use the project's files. */
  async function use() {
    const document = await server.open(uriOf(work, 'a.xlf'), JOB);
    const params = { uri: document.uri, range: document.placeOf('informations'), phrase: 'manual' };
    await document.hover('manual');
    for (const name of ['alignment', 'memoryConcordance', 'drafts', 'dictionaries', 'workspaceFindings']) {
      await server.request(`translationese/${name}`, params);
    }
    await document.act('informations', /Ignore this/);
    return document;
  }

  function expectConfined() {
    const touched = readFileSync(join(outer, 'touched'), 'utf8').split('\n');
    expect(touched).toContain(join(work, 'own', 'b.txt'));
    expect(touched.filter((path) => path.startsWith(outer) && !path.startsWith(work) && !/spy/.test(path))).toEqual([]);
    for (const [name, text] of Object.entries(OUTSIDE)) expect(readFileSync(join(outer, name), 'utf8')).toBe(text);
    expect(readdirSync(join(outer, 'outside'))).toHaveLength(7);
  }
  return { outer, work, server, use, expectConfined };
}

test('no setting leads out, by dots, from the root or through a link', async () => {
  const { outer, work, use, expectConfined } = await untrusted(
    { link: 'outside' },
    { settings: { memories: ['../outside/memory.tsv'] } },
  );
  const ways = (name) => [`..\\outside\\${name}`, join(outer, 'outside', name), `link/${name}`];
  const configuration = {
    calques: ways('own.json'),
    glossaries: ways('terms.tbx'),
    memories: ways('memory.tsv'),
    dictionaries: ways('memory.tsv'),
    model: 'link/own.model',
    overrides: [{ files: ['../**', '*.xlf'], reference: 'link/native' }],
  };
  writeFileSync(join(work, 'translationese.json'), JSON.stringify(configuration));
  const { configurationErrors } = await (await use()).status();
  expect(configurationErrors).toHaveLength(14);
  for (const { message } of configurationErrors) expect(message).toMatch(/not trusted/);
  expectConfined();
});

test('nothing is read from the folders above, or through links that stand for the project’s own files', async () => {
  const { work, server, use, expectConfined } = await untrusted({
    'own/translationese.json': 'outside/translationese.json',
    'own/c.txt': 'outside/native/a.txt',
    'own/native': 'outside/native',
    '.gitignore': 'outside/rules',
    'de-en.translator': 'outside/own.model',
    'de-en.rules': 'outside/rules',
  });
  await use();
  const training = { engine: 'phrase', from: 'de', to: 'en', parallel: [], out: join(work, 'de-en.translator') };
  await expect(server.request('translationese/trainTranslator', training)).rejects.toThrow(/not trusted/);
  await expect(server.request('translationese/runStudy', { path: join(work, 'a.study.json') })).rejects.toThrow(
    /trusted/,
  );
  expectConfined();
});

test('links in a reference folder are not followed', async () => {
  const { work, use, expectConfined } = await untrusted({ 'own/c.txt': 'outside/native/a.txt', 'own/more': 'outside' });
  writeFileSync(join(work, 'translationese.json'), '{"reference": "own"}');
  await use();
  expectConfined();
});

test('a glob that would make a regular expression backtrack for years is matched at once', () => {
  const name = `${'a'.repeat(200)}.txt`;
  const globs = [`${'*a'.repeat(30)}*b`, `${'{a,aa}'.repeat(60)}b`, `${'**/'.repeat(40)}b`, '[z-a]', '{1..99999999}'];
  const files = { 'translationese.json': JSON.stringify({ exclude: globs }), '.gitignore': globs.join('\n') };
  const { status, calques } = checkJson({ ...files, [name]: ENGLISH }, ['.'], { timeout: 50_000 });
  expect([status, Object.keys(calques)]).toEqual([0, [name]]);
});

test('a calque list that would stall every check is refused, and a long one of plain phrases is not', () => {
  const list = (count, pattern) => {
    const calques = Array.from({ length: count }, (_, i) => ({
      pattern: pattern(`w${i}`),
      use: 'x',
      flag: [`The w${i} is it`],
      allow: ['No.'],
    }));
    return JSON.stringify({ version: 1, language: 'en', calques });
  };
  const { problems } = checkJson({
    'translationese.json': '{"calques": ["slow.json", "long.json"]}',
    'slow.json': list(3, (word) => `* ... ... ... ... ${word}`),
    'long.json': list(2000, (word) => `${word} ... it`),
    'a.txt': ENGLISH,
  });
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('slow.json would slow every check')]);
});
