// A large memory, over the protocol: indexing it while the user types, opening it again, and asking of it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { tmx, xliff } from '../suggestions/fixtures.ts';
import { connect, uriOf } from '../support/lspClient.ts';
import { inScratchFolder, median, sentencePairs, timed } from './prose.ts';

const UNITS = 200_000;
const QUERIES = 41;
const KEYSTROKE_PAUSE_MS = 150;
/** The server loads the models of suggestions while the user first reads the findings. */
const READING_MS = 5000;

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

async function session(folder, text) {
  const server = await connect({ folders: [folder] });
  const document = await server.open(uriOf(folder, 'job.xlf'), text);
  const ask = (method, params) => server.request(`translationese/${method}`, { uri: document.uri, ...params });
  return { server, document, ask };
}

async function keystrokesUntil(done, document) {
  let isDone = false;
  void done.then(() => {
    isDone = true;
  });
  const at = document.lines.getText().indexOf('</target>');
  const times = [];
  while (!isDone) {
    document.send([{ range: document.rangeOf(at, at), text: ' a' }]);
    times.push(await timed(document.published));
    await setTimeout(KEYSTROKE_PAUSE_MS);
  }
  return times;
}

export default (print) =>
  inScratchFolder(async (folder) => {
    process.env.XDG_CACHE_HOME = join(folder, 'cache');
    const pairs = sentencePairs().map((pair) => pair.map(escaped));
    const job = pairs.splice(0, 500);
    // The corpus has too few sentences, so later rounds are told apart by a number.
    const units = Array.from({ length: UNITS }, (_, i) =>
      pairs[i % pairs.length].map((side) => (i < pairs.length ? side : `${i}. ${side}`)),
    );
    writeFileSync(join(folder, 'memory.tmx'), tmx(units, 'en', 'fr'));
    writeFileSync(join(folder, 'translationese.json'), '{ "memories": ["memory.tmx"], "sensitivity": "high" }');
    const text = xliff(job, 'en', 'fr');

    const first = await session(folder, text);
    const indexing = timed(() => first.ask('memoryConcordance', { phrase: '' }));
    const keystrokes = await keystrokesUntil(indexing, first.document);
    first.server.stop();
    print({ work: 'Index a 200,000-unit TMX', unit: 'ms', ours: await indexing });
    print({ work: 'One edit while it is indexed, median', unit: 'ms', ours: median(keystrokes) });
    print({ work: 'One edit while it is indexed, slowest', unit: 'ms', ours: Math.max(...keystrokes) });

    const { server, document, ask } = await session(folder, text);
    print({
      work: 'Open that memory again',
      unit: 'ms',
      ours: await timed(() => ask('memoryConcordance', { phrase: '' })),
    });
    await setTimeout(READING_MS);
    const textDocument = { uri: document.uri };
    const requests = {
      'Quick fixes': (range) =>
        server.request('textDocument/codeAction', { textDocument, range, context: { diagnostics: [] } }),
      'A hover with alternatives and precedent': (range) =>
        server.request('textDocument/hover', { textDocument, position: range.start }),
      'Alternatives for a selection': (range) => ask('alternatives', { range }),
      Concordance: (range) => ask('memoryConcordance', { range }),
      'Fuzzy matches': (range) => ask('memoryMatches', { range }),
    };
    for (const [work, request] of Object.entries(requests)) {
      const times = [];
      for (const { range } of document.diagnostics.slice(0, QUERIES)) times.push(await timed(() => request(range)));
      print({ work: `${work}, median`, unit: 'ms', ours: median(times) });
      print({ work: `${work}, slowest`, unit: 'ms', ours: Math.max(...times) });
    }
    server.stop();
  });
