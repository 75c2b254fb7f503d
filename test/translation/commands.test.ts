import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cli, folderWith } from '../support/cli.ts';
import { MARKS, PAIRS, tsv, xliff } from './material.ts';

const home = mkdtempSync(join(tmpdir(), 'translationese-'));
const model = join(home, 'en-fr.translator');
const TRAIN = ['train-translator', '--engine', 'phrase', '--from', 'en', '--to', 'fr'];
let training;

beforeAll(() => {
  const own = [['Good luck.', 'Au petit bonheur.']];
  writeFileSync(join(home, 'memory.tsv'), tsv([...PAIRS.slice(8), ...own]));
  writeFileSync(join(home, 'dev.tsv'), tsv(PAIRS.slice(0, 8)));
  training = cli([...TRAIN, '--parallel', 'memory.tsv', '--tune', 'dev.tsv', '--out', model], { cwd: home });
});
afterAll(() => rmSync(home, { recursive: true }));

function translate(name, content, ...options) {
  const cwd = folderWith({ [name]: content });
  return {
    ...cli(['translate', '--model', model, ...options, name], { cwd }),
    bytes: () => readFileSync(join(cwd, name)),
  };
}

test('training sums up what it did', () => {
  expect(training.stdout).toMatch(/^Trained the phrase engine, en to fr, on 163 pairs\.\n.*\nTuning on 8 pairs/);
});

test('translates line for line: new phrases, remembered sentences, unknown words and figures', () => {
  const lines = {
    'Open the red book.': 'Ouvrez le livre rouge.',
    '': '',
    'Do you want the green file?': 'Voulez-vous le fichier vert ?',
    'Good luck.': 'Au petit bonheur.',
    'Send the report to McZorg.': 'Envoyez le rapport à McZorg.',
    'Send the folder to {name}.': 'Envoyez le dossier à {name}.',
    'Open the file 4711.': 'Ouvrez le fichier 4711.',
    'Open the "file" (_table).': 'Ouvrez le "fichier" (_tableau).',
    'Open the cheese.': 'Ouvrez le fromage.',
  };
  const { stdout } = translate('a.txt', Object.keys(lines).join('\r\n'), '--lines');
  expect(stdout).toBe(`${Object.values(lines).join('\n')}\n`);
});

test('joins the lines of a wrapped sentence, and gets through one of 1,000 words', () => {
  const long = 'open the file '.repeat(334).trim();
  const { stdout } = translate(
    'a.txt',
    `Open the file. Close the folder. Open the table. Close the red\nbook.\n\n  ${long}\n`,
  );
  const [first, , last] = stdout.split('\n');
  expect(first).toBe('Ouvrez le fichier. Fermez le dossier. Ouvrez le tableau. Fermez le livre rouge.');
  expect(last).toMatch(/^ {2}ouvrez/);
  expect(last.match(/fichier/g)).toHaveLength(334);
});

test('explains a draft', () => {
  const { stdout } = translate('a.txt', 'Open the Zorg.', '--explain');
  expect(stdout).toMatch(/^Source: Open the Zorg\.\nDraft: {2}Ouvrez le Zorg\.\nEntries:\n/);
  expect(stdout).toContain('zorg → zorg  not known, so copied');
});

const unit = (target) =>
  `<trans-unit id="1"><source>Open the <g id="1">hidden</g> book.</source>${target}</trans-unit>`;
const DRAFTED = `<target ${MARKS}>Ouvrez le livre <g id="1">caché</g>.</target>`;

test('prints the filled file, and leaves the file itself alone', () => {
  const { stdout, stderr, bytes } = translate('a.xlf', xliff(unit('')));
  expect([stdout, stderr, bytes().toString()]).toEqual([
    xliff(unit(DRAFTED)),
    'a.xlf: Drafted 1 empty unit.\n',
    xliff(unit('')),
  ]);
});

test.each([
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['ISO-8859-1', (text) => Buffer.from(text, 'latin1')],
  ['US-ASCII', (text) => Buffer.from(text.replace('é', '&#233;'))],
])('fills a file in %s in place', (encoding, encode) => {
  const file = (target) => encode(xliff(unit(target)).replace('UTF-8', encoding));
  expect(translate('a.xlf', file(''), '--in-place').bytes()).toEqual(file(DRAFTED));
});

test.each([
  ['a.xlf', xliff(unit(''), 'de'), 'has units for en-de, but the translator is for en-fr'],
  ['a.xlf', xliff(unit('<target>')), '<target> is never closed'],
  [
    'a.po',
    'msgid ""\nmsgstr "Content-Type: text/plain; charset=ASCII\\n"\n\nmsgid "Open the hidden book."\nmsgstr ""\n',
    'has no “é”',
  ],
  ['a.md', 'Open the book.', 'Only XLIFF and PO files can be filled'],
])('refuses to fill %s, and loses nothing (%#)', (name, content, message) => {
  const { status, stderr, bytes } = translate(name, content, '--in-place');
  expect([status, stderr, bytes().toString()]).toEqual([2, expect.stringContaining(message), content]);
});

test.each([
  [['--output', 'm'], 'needs --parallel'],
  [['--parallel', 'a.tsv', '--output', 'a.tsv'], 'is an input'],
])('refuses to train with %j', (options, message) => {
  const { status, stderr } = cli([...TRAIN, ...options], { cwd: folderWith({ 'a.tsv': tsv(PAIRS) }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a mixture gives each sentence to the model of its direction', () => {
  const reversed = PAIRS.map(([source, target]) => [
    `Indeed, ${source}`,
    `Certes, ${target.replace('livre', 'bouquin')}`,
  ]);
  const cwd = folderWith({
    'a.tsv': tsv(PAIRS),
    'b.tsv': tsv(reversed),
    'c.txt': 'Open the red book.\nIndeed, open the red book.',
  });
  cli([...TRAIN, '--parallel', 'a.tsv', '--reverse-parallel', 'b.tsv', '--output', 'm'], { cwd });
  const { stdout } = cli(['translate', '--model', 'm', '--lines', 'c.txt'], { cwd });
  expect(stdout.toLowerCase()).toBe('ouvrez le livre rouge.\ncertes, ouvrez le bouquin rouge.\n');
});
