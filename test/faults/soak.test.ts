// SOAK_EDITS=10000 makes the long run, over 50 files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver';
import { seededRandom } from '../../server/src/learning/random.ts';
import { SAMPLES } from '../formats/samples.ts';
import { folderWith } from '../support/cli.ts';
import { ENGLISH, EVERY_FORMAT, ITALIAN, unmark } from '../support/documents.ts';
import { startServer, uriOf } from '../support/lsp.ts';

const EDITS = Number(process.env.SOAK_EDITS ?? 300);
const FILES = Math.min(50, Math.ceil(EDITS / 25));
const ROUNDS = 5;
const WORDS = [' informations ', ' allows to ', ENGLISH, ITALIAN, '\n', '\n\n', '\r\n', '😀', '.', ' ', ''];
const MARKUP = [...new Set(SAMPLES.flatMap(({ pieces }) => pieces))].filter(({ length }) => length < 50);
const SEEDS = Object.entries(EVERY_FORMAT).map(([name, marked]) => [name, unmark(marked).text]);

const QUESTIONS = [
  ...['hover', 'documentHighlight', 'codeAction'].map((name) => `textDocument/${name}`),
  ...['report', 'sentenceScores', 'findings', 'checkSelection', 'alignment', 'drafts']
    .concat(['alternatives', 'memoryConcordance', 'memoryMatches'])
    .map((name) => `translationese/${name}`),
];

/** Loaded into the server, it answers a signal with the live memory and what could wake it. */
const PROBE = `const fs = require('node:fs');
process.on('SIGUSR2', () => {
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const pending = process.getActiveResourcesInfo().filter((kind) => /Timeout|Immediate|MessagePort/.test(kind));
  fs.appendFileSync(__dirname + '/probed', JSON.stringify({ bytes: heapUsed + arrayBuffers, pending }) + '\\n');
});`;

async function probedServer(folder) {
  const home = folderWith({ 'probe.cjs': PROBE, probed: '' });
  vi.stubEnv('XDG_CACHE_HOME', home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const nodeOptions = ['--expose-gc', '--require', join(home, 'probe.cjs')];
  const server = await startServer({ folders: [folder], options: { showsStatus: true }, nodeOptions });
  const answers = () => readFileSync(join(home, 'probed'), 'utf8').split('\n').slice(0, -1);
  async function probe() {
    const { length } = answers();
    server.server.kill('SIGUSR2');
    await expect.poll(answers, { timeout: 30_000 }).toHaveLength(length + 1);
    return JSON.parse(answers()[length]);
  }
  return { ...server, probe };
}

test('many edits and cancelled requests leave true diagnostics, level memory and an idle server', {
  timeout: 200 * EDITS + 60_000,
}, async () => {
  const random = seededRandom(9);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (items) => items[below(items.length)];
  const folder = folderWith({
    'translationese.json': '{"language": "en", "memories": ["memory.tsv"], "sensitivity": "high"}',
    'memory.tsv': 'de\ten\nMehr im Handbuch.\tThere is more information in the manual.\n',
  });
  const server = await probedServer(folder);
  const open = (name, text) => server.open(uriOf(folder, name), text);
  const seeds = Array.from({ length: FILES }, (_, i) => SEEDS[i % SEEDS.length]);
  const documents = await Promise.all(seeds.map(([name, text], i) => open(`${i}/${name}`, text)));

  function somewhere({ lines, rangeOf }) {
    const start = below(lines.getText().length + 1);
    return rangeOf(start, start + pick([0, 0, 0, 1, 5, 30]));
  }

  function edit(i) {
    const document = documents[i];
    // Undoing it all now and then keeps the file of a size, and mostly well formed.
    if (below(25) === 0) document.send([{ range: document.rangeOf(0, 1e9), text: seeds[i][1] }]);
    else
      document.send([{ range: somewhere(document), text: pick(pick([WORDS, WORDS, MARKUP, [` w${below(1e9)} `]])) }]);
  }

  async function ask(document) {
    const { uri } = document;
    const range = somewhere(document);
    const params = {
      uri,
      range,
      textDocument: { uri },
      position: range.start,
      context: { diagnostics: [], triggerKind: 1 },
    };
    const cancelling = new CancellationTokenSource();
    const isWide = below(300) === 0;
    const answer = server.request(
      isWide ? 'translationese/workspaceFindings' : pick(QUESTIONS),
      params,
      cancelling.token,
    );
    if (isWide || below(2) === 0) setTimeout(() => cancelling.cancel(), below(3));
    await answer.catch((error) => expect(error.code, error.stack).toBe(LSPErrorCodes.RequestCancelled));
  }

  const sizes = [];
  for (let round = 0; round < ROUNDS; round++) {
    const asked = [];
    for (let count = 0; count < EDITS / ROUNDS; count++) {
      const i = below(FILES);
      edit(i);
      if (below(2) === 0) asked.push(ask(documents[i]));
      if (below(10) === 0) await Promise.all(asked.splice(0));
    }
    await Promise.all(asked);
    for (const [i, document] of documents.entries()) {
      const last = () => server.received('textDocument/publishDiagnostics').findLast(({ uri }) => uri === document.uri);
      await expect.poll(() => last().version, { timeout: 30_000 }).toBe(document.lines.version);
      const fresh = await open(`fresh-${round}/${i}/${seeds[i][0]}`, document.lines.getText());
      expect(document.diagnostics).toEqual(fresh.diagnostics);
      await fresh.close();
    }
    sizes.push((await server.probe()).bytes);
  }

  const kinds = server.received('translationese/status').flatMap(({ problems }) => problems.map(({ kind }) => kind));
  expect(kinds).not.toContain('failed');
  expect(documents.flatMap(({ calques }) => calques)).toContain('informations');
  if (process.env.SOAK_EDITS) {
    console.log('Live megabytes after each round:', sizes.map((bytes) => (bytes / 2 ** 20).toFixed(1)).join(', '));
    // A short run is still loading models.
    expect(sizes.at(-1)).toBeLessThan(1.1 * sizes.at(-3));
  }
  await expect.poll(async () => (await server.probe()).pending, { timeout: 30_000 }).toEqual([]);
});
