import { parser } from '@lezer/markdown';
import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { describeRates } from '../../server/src/protocol/wording.ts';
import { folderWith } from '../support/cli.ts';
import { calqueList, ENGLISH } from '../support/documents.ts';
import { startServer, uriOf } from '../support/lsp.ts';

test('a hover names the cue, gives its evidence and says what to try', async () => {
  const server = await startServer();
  const document = await server.open('untitled:a', ENGLISH);
  const { contents, range } = await document.hover('nformations');
  const { findings } = await server.request('translationese/findings', { uri: document.uri });
  const [evidence] = findings.find(({ text }) => text === 'informations').evidence;
  expect(range).toEqual(document.placeOf('informations'));
  expect(contents.kind).toBe('markdown');
  expect(contents.value).toMatch(/^\*\*Calque:\*\* .*informations.*\*\*Advice:\*\* .*information\b/s);
  expect(contents.value).toContain(describeRates(evidence) ?? evidence.advice);
  expect(await document.hover('manual')).toBeNull();
});

test.each([
  [{ translatedRate: 1234.5, originalRate: 41.2 }, '1,230 in translations, 41 in original text (30× as often).'],
  [{ translatedRate: 3, originalRate: 0, rateHere: 900 }, '3 in translations, none in original text; 900 here.'],
])('rates are put in plain words', (rates, words) => {
  expect(describeRates(rates)).toBe(`Per million words: ${words}`);
});

test('a user’s text stays text in a hover', async () => {
  const use = '<img onerror=x> [a](command:b) `c` *d*\n# e';
  const folder = folderWith({
    'translationese.json': '{"calques": ["own.json"]}',
    'own.json': calqueList('whole project', use),
  });
  const hover = async (contentFormat) => {
    const server = await startServer({
      folders: [folder],
      capabilities: { textDocument: { hover: { contentFormat } } },
    });
    return (await (await server.open(uriOf(folder, 'a.txt'), ENGLISH)).hover('whole project')).contents.value;
  };
  const nodes = new Set();
  parser.parse(await hover(['markdown'])).iterate({ enter: ({ name }) => void nodes.add(name) });
  expect([...nodes].sort()).toEqual(['Document', 'EmphasisMark', 'Escape', 'Paragraph', 'StrongEmphasis']);
  expect(await hover(['plaintext'])).toContain(use.replace('\n', ' '));
});

test('a finding has three ways to be ignored', async () => {
  const document = await (await startServer()).open('untitled:a', ENGLISH);
  expect((await document.actions('informations')).slice(-3).map(({ title }) => title)).toEqual([
    'Ignore this finding',
    'Ignore “informations” everywhere',
    'Turn off the cue “Calque”',
  ]);
  expect(await document.actions('manual')).toEqual([]);
});

test('a finding’s fixes come first among its quick actions, tied to the version where the editor can take one', async () => {
  const actions = async (capabilities) =>
    (await (await startServer({ capabilities })).open('untitled:a', ENGLISH)).actions('informations');

  const [best, second] = await actions({ workspace: { workspaceEdit: { documentChanges: true } } });
  const [{ textDocument, edits }] = best.edit.documentChanges;
  expect([best.isPreferred, second.isPreferred]).toEqual([true, undefined]);
  expect(textDocument).toEqual({ uri: 'untitled:a', version: 1 });
  const lines = TextDocument.create('untitled:a', 'plaintext', 1, ENGLISH);
  expect(TextDocument.applyEdits(lines, edits)).toBe(ENGLISH.replace('informations', 'information'));
  expect((await actions({}))[0].edit).toEqual({ changes: { 'untitled:a': edits } });
});
