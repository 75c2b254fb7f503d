import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fixesFor } from '../../server/src/analysis/suggestions/fixes.ts';
import { read } from '../../server/src/formats/formats.ts';
import { decodeDocument } from '../../server/src/storage/files/documents.ts';
import { encodeLike } from '../../server/src/storage/files/encoding.ts';
import { applyEdits } from '../../server/src/text/span.ts';
import { cli, folderWith } from '../support/cli.ts';
import { tmx, xliff } from './fixtures.ts';
import { fixed, open, ownList } from './support.ts';

const DECLARATION = '<?xml version="1.0" encoding="ISO-8859-1"?>\n';

/** How each format frames a text, marks a word, writes a placeholder, and wraps a line. */
const FORMATS = {
  text: { frame: (text) => `${text}\n`, wrap: '\n' },
  markdown: { frame: (text) => `# Titre\n\n> ${text}\n`, mark: (word) => `*${word}*`, code: '`x`', wrap: '\n> ' },
  html: { frame: (text) => `<p>${text}</p>\n`, mark: (word) => `<b>${word}</b>`, code: '<code>x</code>', wrap: '\n  ' },
  xliff: {
    frame: (text) => xliff([['Some text.', text]], 'en', 'fr'),
    mark: (word) => `<g id="1">${word}</g>`,
    code: '<x id="2"/>',
    wrap: '\n ',
  },
  tmx: {
    frame: (text) => DECLARATION + tmx([['Some text.', text]], 'en', 'fr'),
    mark: (word) => `<hi>${word}</hi>`,
    code: '<ph>%s</ph>',
  },
  po: {
    frame: (text) => `msgid "Some text."\nmsgstr ""\n"${text}"\n`,
    mark: (word) => `<b>${word}</b>`,
    code: '%s',
    wrap: ' "\n"',
  },
  srt: { frame: (text) => `1\n00:00:01,000 --> 00:00:02,000\n${text}\n`, mark: (word) => `<i>${word}</i>`, wrap: '\n' },
  csv: { frame: (text) => `en,fr\nSome text.,${text}\n`, code: '{0}' },
};

const WORDS = 'Nous voulons vraiment voir le grand chat noir de la maison avec vous'.split(' ');
const FLAGGED = ['vraiment', 'vraiment voir', 'grand chat noir', 'noir de la maison'];
const REPLACEMENTS = ['', 'bien', 'très bien', 'cœur', 'R&D', 'bien, oui', "aujourd'hui", 'a<b', 'dit "oui"'];

const markupOf = (text) => text.match(/<[^>]*>|\r?\n|[*`>]|%s|\{0\}/g);
const proseOf = (text, format) => read(text, format).segments.at(-1).target.text.replaceAll('’', "'");

test('a fix changes only its words, keeps all markup and line ends, and reads back in the file’s encoding', () => {
  const styles = fc.array(fc.constantFrom('', '', '', '', '', 'mark', 'code', 'wrap'), {
    minLength: 13,
    maxLength: 13,
  });
  let fixes = 0;
  const property = fc.property(
    fc.constantFrom(...Object.keys(FORMATS)),
    styles,
    fc.constantFrom(...FLAGGED),
    fc.constantFrom(...REPLACEMENTS),
    fc.constantFrom('\n', '\r\n'),
    (format, styles, flagged, replacement, lineEnd) => {
      const { frame, mark = String, code, wrap = ' ' } = FORMATS[format];
      const parts = WORDS.map((word, i) => {
        const gap = i === 0 ? '' : styles[i] === 'wrap' ? wrap : styles[i] === 'code' && code ? ` ${code} ` : ' ';
        return gap + (styles[i] === 'mark' ? mark(word) : word);
      });
      const text = frame(`${parts.join('')}.`).replaceAll('\n', lineEnd);
      const document = open(text, { format, language: 'fr', calqueLists: [ownList('fr', { [flagged]: replacement })] });
      for (const finding of document.check().findings.filter(({ cue }) => cue === 'calque')) {
        for (const { edits } of fixesFor(document, finding)) {
          fixes++;
          const after = applyEdits(text, edits);
          const original = Buffer.from(text, format === 'tmx' ? 'latin1' : 'utf8');
          expect(decodeDocument(encodeLike(original, format, after), format)).toBe(after);
          expect(markupOf(after)).toEqual(markupOf(text));
          expect(read(after, format).problems).toEqual([]);
          const expected = proseOf(text, format).replace(flagged, replacement).replace('  ', ' ');
          expect(proseOf(after, format).replace("l'", 'le ')).toBe(expected);
        }
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(fixes).toBeGreaterThan(100);
});

describe('new words are escaped for their place', () => {
  const fix = (format, text, replacement) =>
    fixed(text, 'grand', { format, language: 'fr', calqueLists: [ownList('fr', { grand: replacement })] });
  const unit = (target) => xliff([['A cat.', target]], 'en', 'fr');

  test.each([
    ['an ampersand in XML', 'xliff', unit('Un grand chat dort.'), 'R&D', 'Un R&amp;D chat'],
    [
      'an apostrophe as the segment writes it',
      'xliff',
      unit('C&apos;est le grand chat.'),
      'ancien',
      'C&apos;est l&apos;ancien chat',
    ],
    [
      'an apostrophe in an attribute',
      'html',
      "<img alt='Voici le grand chat de la maison'>",
      'ancien',
      'Voici l&#39;ancien chat',
    ],
    ['an apostrophe beside a variable', 'xliff', unit('Voici le grand chat de {0}.'), 'ancien', 'Voici l’ancien chat'],
    [
      'a letter that the encoding lacks',
      'xliff',
      DECLARATION + unit('Le grand chat dort.'),
      'cœur',
      'Le c&#339;ur chat',
    ],
    ['a comma in a quoted cell', 'csv', 'en,fr\nA cat.,"Le grand chat dort."\n', 'beau, gros', '"Le beau, gros chat'],
  ])('%s', (_, format, text, replacement, expected) => expect(fix(format, text, replacement)[0]).toContain(expected));

  test.each([
    ['a comma in a bare cell', 'csv', 'en,fr\nA cat.,Le grand chat dort.\n', 'beau, gros'],
    ['an ampersand in CDATA', 'xliff', unit('<![CDATA[Un grand chat dort.]]>'), 'R&D'],
    ['anything in a Word file', 'docx', 'Le grand chat dort.\n', 'gros'],
  ])('or there is no fix: %s', (_, format, text, replacement) => expect(fix(format, text, replacement)).toEqual([]));
});

describe('check', () => {
  const TEXT = 'The café is open.\r\nThe price depends of the size.\r\n\r\nWe discussed about the budget.';
  const FIXED = TEXT.replace('depends of', 'depends on').replace('about ', '');

  test('prints the fixes, and --diff previews them without writing', () => {
    const cwd = folderWith({ 'a.txt': TEXT });
    expect(cli(['check', 'a.txt', '--lang', 'en'], { cwd }).stdout).toContain(
      'Fix: Replace “depends of” with “depends on”',
    );
    expect(cli(['check', 'a.txt', '--lang', 'en', '--diff'], { cwd }).stdout).toContain(
      '--- a/a.txt\t\n+++ b/a.txt\t\n@@ -1,4 +1,4 @@\n The café is open.\r\n-The price depends of the size.\r\n+The price depends on the size.\r\n',
    );
    expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe(TEXT);
  });

  test('--fix keeps each file’s encoding, and spares what is silenced', () => {
    const files = (text) => ({
      'bom.txt': Buffer.from(`\uFEFF${text}`),
      'wide.txt': Buffer.from(`\uFEFF${text}`, 'utf16le'),
      'latin.xlf': Buffer.from(DECLARATION + xliff([['Le prix.', text]], 'fr', 'en'), 'latin1'),
      'quiet.md': Buffer.from(`<!-- translationese-disable -->\n\n${TEXT}`),
    });
    const cwd = folderWith(files(TEXT));
    const report = JSON.parse(cli(['check', '.', '--lang', 'en', '--fix', '--format', 'json'], { cwd }).stdout);
    for (const [name, bytes] of Object.entries(files(FIXED)))
      expect(readFileSync(join(cwd, name)), name).toEqual(bytes);
    expect(report.files.map(({ fixed, findings }) => [fixed, findings.length])).toEqual([
      [2, 0],
      [2, 0],
      [0, 0],
      [2, 0],
    ]);
  });

  test('--fix refuses standard input', () => {
    expect(cli(['check', '-', '--fix'], { input: TEXT })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--diff'),
    });
  });
});
