import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createOnigScanner, createOnigString, loadWASM } from 'vscode-oniguruma';
import { INITIAL, Registry } from 'vscode-textmate';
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
