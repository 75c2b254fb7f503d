import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { tmx, transUnit, tuv, xliff1, xliff2 } from '../formats/fixture.ts';
import { cli, folderWith } from '../support/cli.ts';
import { unmark } from '../support/documents.ts';
import { startServer, uriOf } from '../support/lsp.ts';
import { connect } from '../support/lspClient.ts';

const PAIRS = [
  ['We defend human rights in the world.', 'Noi difendiamo i diritti umani nel mondo.'],
  ['The government has a new problem.', 'Il governo ha un nuovo problema.'],
  ['The water is very important for the children.', 'L’acqua è molto importante per i bambini.'],
];
const MEMORY = xliff1(PAIRS.map(([source, target]) => transUnit(source, target)).join(''));
const FINNISH = xliff1(
  transUnit('The black dog sleeps.', 'Musta koira nukkuu.'),
  'source-language="en" target-language="fi"',
);
const ptd = (languages, word, translation) => `# ptd 1 ${languages}\n** ${word} ** 50 occs\n  ${translation}: 100 %\n`;

let server;
let opened = 0;
beforeAll(async () => {
  server = await connect();
});
afterAll(() => server.stop());

const open = (text, ending = 'xlf') => server.open(uriOf(`${opened++}.${ending}`), text);
const hoverText = async (document, words) => (await document.hover(words))?.contents.value;
const highlights = (client, { uri }, position) =>
  client.request('textDocument/documentHighlight', { textDocument: { uri }, position });
const alignmentAt = (client, document, words) =>
  client.request('translationese/alignment', { uri: document.uri, range: document.placeOf(words) });

describe('highlights', () => {
  test.each([
    ['xlf', xliff1(transUnit('The <g id="1">⟦government⟧</g> has a problem.', 'Il ⟦g&#111;verno⟧ ha un problema.'))],
    ['xlf', xliff1(transUnit('We defend ⟦human⟧ rights.', '😀 Difendiamo i diritti ⟦umani⟧.'))],
    [
      'xlf',
      xliff2('<unit><segment><source>A new ⟦problem⟧.</source><target>Un nuovo ⟦problema⟧.</target></segment></unit>'),
    ],
    ['tmx', tmx(`<tu>${tuv('en', 'The ⟦water⟧ is cold.')}${tuv('de', 'Das ⟦Wasser⟧ ist kalt.')}</tu>`)],
    ['tmx', tmx(`<tu>${tuv('en', 'Pick a ⟦color⟧ now.')}${tuv('en-GB', 'Pick a ⟦colour⟧ now.')}</tu>`)],
    ['tmx', tmx(`<tu>${tuv('fr', 'Le ⟦gouvernement⟧ décide.')}${tuv('it', 'Il ⟦governo⟧ decide.')}</tu>`, 'fr')],
    [
      'po',
      'msgid ""\r\nmsgstr "Language: it\\n"\r\n\r\nmsgid "New ⟦problem⟧"\r\nmsgstr ""\r\n"Nuovo "\r\n"⟦problema⟧"\r\n',
    ],
    [
      'tsv',
      PAIRS.map((pair) => pair.join('\t'))
        .join('\n')
        .replace(/government|governo/g, '⟦$&⟧'),
    ],
  ])('join the marked words from either end, and either side, in %s', async (ending, marked) => {
    const { text, spans } = unmark(marked);
    const document = await open(text, ending);
    const expected = spans.map(({ start, end }) => document.rangeOf(start, end));
    for (const position of expected.flatMap(({ start, end }) => [start, end])) {
      expect((await highlights(server, document, position)).map(({ range }) => range)).toEqual(expected);
    }
  });

  const marked = async (document, words) =>
    (await highlights(server, document, document.placeOf(words).start))?.map(({ range }) =>
      document.lines.getText(range),
    );

  test('reach every language of a memory from its source', async () => {
    const variants = [
      tuv('en', 'The water is cold.'),
      tuv('de', 'Das Wasser ist kalt.'),
      tuv('es', 'El agua es fría.'),
    ];
    const document = await open(tmx(`<tu>${variants.join('')}</tu>`), 'tmx');
    expect(await marked(document, 'water')).toEqual(['water', 'Wasser', 'agua']);
    expect(await marked(document, 'agua')).toEqual(['water', 'agua']);
  });

  test('follow edits, in the segment and above it', async () => {
    const document = await open(MEMORY);
    expect(await marked(document, 'governo')).toEqual(['government', 'governo']);
    await document.replace('We defend', 'Today we\ndefend');
    expect(await marked(document, 'governo')).toEqual(['government', 'governo']);
    await document.replace('Il governo ha un nuovo problema', 'Un nuovo problema ha il governo');
    expect(await marked(document, 'problema')).toEqual(['problem', 'problema']);
  });

  test('are left to the editor in markup, in prose, and where there is no translation to align', async () => {
    const document = await open(xliff1(transUnit('menu.water', 'Acqua') + transUnit('The children', '')));
    for (const words of ['trans-unit', 'Acqua', 'children']) expect(await marked(document, words)).toBeUndefined();
    expect(await marked(await open(PAIRS[0][0], 'txt'), 'human')).toBeUndefined();
  });
});

describe('the hover', () => {
  test('gives a source word’s translations, the most probable first, before it is translated too', async () => {
    const document = await open(xliff1(transUnit('The Government, and zzyzx.', '') + transUnit(...PAIRS[2])));
    const text = await hoverText(document, 'Government');
    expect(text).toMatch(
      /^\*\*Translations\*\* of “government” in en-it \([\d,]+ occurrences\)\n\n- \d+% \*\*governo\*\*/,
    );
    expect(await hoverText(document, 'zzyzx')).toBe('No entry for “zzyzx” in en-it.');
    expect(await document.hover('bambini')).toBeNull();
  });
});

describe('a segment’s alignment', () => {
  test('has its words in place, links, covering chunks, a matrix and the cursor', async () => {
    const document = await open(MEMORY);
    const { source, target, links, chunks, matrix, cursor, ...rest } = await alignmentAt(server, document, 'umani');
    expect(rest).toEqual({
      segmentId: 'u',
      languages: { source: 'en', target: 'it' },
      dictionaries: ['en-it'],
      notices: [],
    });
    for (const { text, range } of [...source, ...target]) expect(document.lines.getText(range)).toBe(text);
    expect(links.map(([i, j]) => `${source[i].text} ${target[j].text}`)).toContain('rights diritti');
    expect(chunks.at(-1)).toMatchObject({ source: { end: source.length }, target: { end: target.length } });
    expect(matrix[2][4]).toBeGreaterThan(matrix[2][3]);
    expect(cursor).toEqual({ side: 'target', place: 4 });
  });

  test('is that of the plural form at the cursor', async () => {
    const source = 'We have {n, plural, one {a problem} other {many problems}} today.';
    const target = 'Abbiamo {n, plural, one {un problema} other {molti problemi}} oggi.';
    const { source: words } = await alignmentAt(server, await open(xliff1(transUnit(source, target))), 'molti');
    expect(words.map(({ text }) => text).join(' ')).toBe('We have many problems today .');
  });

  test('is that of the nearest segment outside any, and none in prose', async () => {
    expect((await alignmentAt(server, await open(MEMORY), '</body>')).source[1].text).toBe('water');
    expect(await alignmentAt(server, await open(PAIRS[0][0], 'txt'), 'human')).toBeNull();
  });

  test.each([
    ['One', '', /not translated/],
    ['One.key', 'Uno', /is a key/],
    [`One${' a'.repeat(1000)}`, 'Uno', /over 1,000 words/],
  ])('says why there is none (%#)', async (source, target, reason) => {
    const { notices, links } = await alignmentAt(server, await open(xliff1(transUnit(source, target))), 'One');
    expect([notices, links]).toEqual([[expect.stringMatching(reason)], []]);
  });
});

test('a language pair with no dictionary is said in the hover, in the panel, and once for highlights', async () => {
  const document = await open(FINNISH);
  const LACK = 'There is no dictionary from English (en) to Finnish (fi).';
  expect(await hoverText(document, 'dog')).toContain(LACK);
  expect((await alignmentAt(server, document, 'dog')).notices[0]).toContain(LACK);
  for (const word of ['dog', 'koira'])
    expect(await highlights(server, document, document.placeOf(word).start)).toBeNull();
  expect(server.received('window/showMessage').map(({ message }) => message)).toEqual([expect.stringContaining(LACK)]);
});

describe('a project’s own dictionaries', () => {
  async function project(dictionaries, files) {
    const folder = folderWith({ 'translationese.json': JSON.stringify({ dictionaries }), ...files });
    const client = await startServer({ folders: [folder], options: { showsStatus: true } });
    return { folder, client, document: await client.open(uriOf(folder, 'a.xlf'), FINNISH) };
  }

  test('serve their own languages, in either direction, and are read again when they change', async () => {
    const files = { 'fi.ptd': ptd('fi en', 'koira', 'dog'), 'it.tsv': 'en\tit\ndog\t[c](x)*\n' };
    const { folder, client, document } = await project(['it.tsv', 'fi.ptd'], files);
    expect(await hoverText(document, 'dog')).toBe(
      '**Translations** of “dog” in fi.ptd (50 occurrences)\n\n- 100% **koira**',
    );
    const ranges = (await highlights(client, document, document.placeOf('koira').start)).map(({ range }) => range);
    expect(ranges).toEqual([document.placeOf('dog'), document.placeOf('koira')]);
    expect(await alignmentAt(client, document, 'dog')).toMatchObject({ dictionaries: ['fi.ptd'], notices: [] });
    expect((await client.request('translationese/dictionaries', { uri: document.uri })).slice(0, 3)).toEqual([
      { name: join(folder, 'fi.ptd'), origin: 'project', inUse: true },
      { name: join(folder, 'it.tsv'), origin: 'project', inUse: false },
      { name: 'en-de', origin: 'bundled', inUse: false },
    ]);

    const italian = await client.open(uriOf(folder, 'b.xlf'), xliff1(transUnit('The dog', 'Il cane')));
    expect(await hoverText(italian, 'dog')).toMatch(/it\.tsv[\s\S]*\*\*\\\[c\\\]\(x\)\\\*\*\*[\s\S]*in en-it/);

    const changed = document.published();
    writeFileSync(join(folder, 'fi.ptd'), ptd('en fi', 'dog', 'hauva'));
    await changed;
    await expect.poll(() => hoverText(document, 'dog')).toContain('hauva');
  });

  test('that are missing or outside an untrusted workspace are named at once, and damaged ones at first use', async () => {
    const { document } = await project(['gone.ptd', '../far.ptd', 'bad.dictionary'], { 'bad.dictionary': 'x' });
    expect((await document.status()).configurationErrors.map(({ message }) => message)).toEqual([
      expect.stringMatching(/"dictionaries" names gone.ptd: No such file/),
      expect.stringMatching(/far.ptd: It lies outside the workspace/),
    ]);
    expect(await hoverText(document, 'dog')).toMatch(/bad\.dictionary is not used\..*damaged/);
  });
});

describe('jobs', () => {
  const run = (job, params, ...rest) => server.request(`translationese/${job}`, params, ...rest);
  const progressOf = (token) =>
    server.received('$/progress').flatMap((step) => (step.token === token ? step.value.kind : []));
  const TABLE = PAIRS.map((pair) => `${pair.join('\t')}\n`).join('');

  test('build a dictionary that the command line reads, look up, describe and compare', async () => {
    const folder = folderWith({ 'a.tsv': `${TABLE}Nothing here yet\t\n` });
    const output = join(folder, 'a.dictionary');
    const built = await run('buildDictionary', { paths: [join(folder, 'a.tsv')], output, workDoneToken: 'build' });
    expect(built.notes).toContainEqual(expect.stringMatching(/^1 pair skipped/));
    expect(built.sections[0].table.rows.map(([language]) => language)).toEqual(['en', 'it']);
    expect([...new Set(progressOf('build'))]).toEqual(['begin', 'report', 'end']);
    expect(cli(['dictionary', 'look-up', output, 'water']).stdout).toContain('acqua');

    const [found, described, compared, word] = await Promise.all([
      run('lookUp', { dictionary: output, word: 'Governo' }),
      run('describeDictionary', { dictionary: output }),
      run('compareDictionaries', { first: output, second: output }),
      run('compareDictionaries', { first: output, second: 'it-en', word: 'water' }),
    ]);
    expect(found.sections).toMatchObject([{ title: 'governo', explanation: 'it → en · 1 occurrence' }]);
    expect(found.sections[0].table.rows[0][0]).toBe('government');
    expect(described.sections).toEqual(built.sections);
    const [, entries, identical] = compared.sections[0].table.rows[0];
    expect([entries, identical]).toEqual(Array(2).fill(built.sections[0].table.rows[0][2]));
    expect(word.sections[0].table.rows[0]).toEqual(['acqua', expect.any(String), 'acqua', expect.any(String)]);
  });

  test('align two documents, telling their languages', async () => {
    const [en, it] = [0, 1].map((side) => PAIRS.map((pair) => pair[side]).join(' '));
    const folder = folderWith({ 'en.txt': en, 'it.txt': it });
    const [source, target, output] = ['en.txt', 'it.txt', 'out.tsv'].map((name) => join(folder, name));
    expect(await run('alignDocuments', { source, target, output })).toEqual({ units: 3, notes: [] });
    expect(readFileSync(output, 'utf8')).toBe(`source (en)\ttarget (it)\n${TABLE}`);
  });

  test('name the cause of a failure, and lose no input', async () => {
    const path = join(folderWith({ 'a.tsv': TABLE }), 'a.tsv');
    await expect(run('buildDictionary', { paths: [path], output: path })).rejects.toThrow(/is an input/);
    await expect(run('compareDictionaries', { first: 'en-it', second: 'en-de' })).rejects.toThrow(/not for en-it/);
    expect(readFileSync(path, 'utf8')).toBe(TABLE);
  });

  test('leave the server free, and write nothing when cancelled', async () => {
    const folder = folderWith({ 'a.tsv': TABLE.repeat(5000) });
    const output = join(folder, 'a.dictionary');
    const cancelling = new CancellationTokenSource();
    const underWay = server.next('$/progress', ({ token, value }) => token === 'long' && value.kind === 'report');
    const params = { paths: [join(folder, 'a.tsv')], output, workDoneToken: 'long' };
    const building = run('buildDictionary', params, cancelling.token);
    await underWay;
    expect(await server.request('translationese/languages', {})).toContain('it');
    cancelling.cancel();
    await expect(building).rejects.toThrow('Cancelled.');
    expect([readdirSync(folder), progressOf('long').at(-1)]).toEqual([['a.tsv'], 'end']);
  });
});
