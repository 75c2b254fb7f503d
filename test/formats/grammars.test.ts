import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createOnigScanner, createOnigString, loadWASM } from 'vscode-oniguruma';
import { INITIAL, Registry } from 'vscode-textmate';
import { entryLines, parseDictionaryText, textHeader } from '../../server/src/alignment/dictionaries/textFormat.ts';
import { tmx, transUnit, tuv, xliff1, xliff2 } from './fixture.ts';

const registry = new Registry({
  onigLib: loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm'))).then(() => ({
    createOnigScanner,
    createOnigString,
  })),
  loadGrammar: async (scope) => JSON.parse(readFileSync(`syntaxes/${scope.split('.').at(-1)}.tmLanguage.json`, 'utf8')),
});

/** The text of each role, with `|` wherever something else comes between. */
async function roles(format, text) {
  const grammar = await registry.loadGrammar(`text.xml.${format}`);
  const found = { source: [], target: [], 'inline-tag': [] };
  let stack = INITIAL;
  let last;
  for (const line of text.split('\n')) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
    stack = ruleStack;
    for (const { startIndex, endIndex, scopes } of tokens) {
      const role = scopes.map((scope) => /^meta\.(source|target|inline-tag)\./.exec(scope)?.[1]).findLast(Boolean);
      found[role]?.push((role === last ? found[role].pop() : '') + line.slice(startIndex, endIndex));
      last = role;
    }
  }
  return Object.values(found).map((texts) => texts.join('|'));
}

test('XLIFF 1 sets source, target and inline tags apart', async () => {
  const unit = transUnit(
    'A <g id="1">cat</g>',
    'Un\n <ph id="a>b">&lt;b></ph> gatto &amp; <![CDATA[</target>]]>',
    '',
    '<note>Nota</note>',
  );
  expect(await roles('xliff', xliff1(`${unit}<!-- <target>No</target> -->`))).toEqual([
    'A |cat',
    'Un | gatto &amp; <![CDATA[</target>]]>',
    '<g id="1">|</g>|<ph id="a>b">&lt;b></ph>',
  ]);
});

test('XLIFF 2, with prefixes, empty elements and attributes on several lines', async () => {
  const unit = '<unit><segment><source/><x:target\n order="1">Un <ph id="1"/> gatto</x:target></segment>Fuori</unit>';
  expect(await roles('xliff', xliff2(unit))).toEqual(['', 'Un | gatto', '<ph id="1"/>']);
});

test('a half-typed unit does not colour the next', async () => {
  const [source, target] = await roles(
    'xliff',
    xliff1(`<trans-unit><target>Un <x id="</trans-unit>\n${transUnit('Two', 'Due')}`),
  );
  expect([source, target]).toEqual(['Two', 'Un |Due']);
});

test('TMX shows the first variant of each unit as its source', async () => {
  const unit = `<tu>\n<prop>Nota</prop>${tuv('en', 'Cat')}\n${tuv('it', 'Un <hi>gatto</hi>')}${tuv('fr', 'Chat')}</tu>`;
  expect(await roles('tmx', tmx(unit + unit))).toEqual([
    'Cat|Cat',
    'Un |gatto|Chat|Un |gatto|Chat',
    '<hi>|</hi>|<hi>|</hi>',
  ]);
});

/** What each line of a dictionary is, and the texts that it marks out. */
async function dictionaryLines(lines) {
  const grammar = await registry.loadGrammar('source.ptd');
  return lines.map((line) => {
    const { tokens } = grammar.tokenizeLine(line, INITIAL);
    const parts = tokens.filter(({ scopes }) => /^(markup|string|constant)/.test(scopes.at(-1)));
    return [tokens[0].scopes[1], ...parts.map(({ startIndex, endIndex }) => line.slice(startIndex, endIndex))];
  });
}

test('a dictionary’s words and figures stand out as they are written, also words that look like its syntax', async () => {
  const translations = ['come: così', '#', '%'].map((word) => ({ word, probability: 0.25 }));
  const lines = [
    textHeader({ source: 'en', target: 'it' }),
    ...entryLines({ word: '** as', occurrences: 7, translations }),
  ];
  expect(await dictionaryLines(lines)).toEqual([
    ['meta.header.ptd', '1', 'en', 'it'],
    ['meta.entry.ptd', '** as', '7'],
    ...translations.map(({ word }) => ['meta.translation.ptd', word, '25.00']),
  ]);
});

test.each(['', '# note', 'uno: 5,5%', ' ** a ** 3 occs ', 'uno 5 %', 'uno: many %', '** a ** occs'])(
  'the line “%s” of a dictionary is marked as wrong just where its reader refuses it',
  async (line) => {
    const [[kind]] = await dictionaryLines([line]);
    const read = expect(() => parseDictionaryText(`** one ** 2 occs\n${line}`));
    (kind === 'invalid.illegal.ptd' ? read : read.not).toThrow();
  },
);
