import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check, checkJson } from '../support/check.ts';
import { cli, folderWith } from '../support/cli.ts';
import { calqueList, ENGLISH, ITALIAN } from '../support/documents.ts';

const configured = (configuration, files = { 'a.txt': ENGLISH }) => ({
  'translationese.json': typeof configuration === 'string' ? configuration : JSON.stringify(configuration),
  ...files,
});

test('a later override wins, and an option wins over all', () => {
  const overrides = [
    { files: ['it/**'], language: 'it_CH', genre: 'technical' },
    { files: ['*.md'], genre: 'literature' },
  ];
  const files = configured(
    { genre: 'parliament', overrides },
    { 'a.txt': ENGLISH, 'it/b.txt': ITALIAN, 'it/c.md': ITALIAN },
  );
  expect(checkJson(files).files).toMatchObject([
    { language: 'en', languageFrom: 'detection', genre: 'parliament' },
    { language: 'it-CH', languageFrom: 'setting', genre: 'technical' },
    { language: 'it-CH', genre: 'literature' },
  ]);
  expect(checkJson(files, ['it/c.md', '--genre', 'general', '--lang', 'it']).files).toMatchObject([
    { language: 'it', genre: 'general' },
  ]);
});

test.each([
  ['old', ['a.txt', 'Job (1)/b.md']],
  ['/old/', ['a.txt', 'Job (1)/b.md', 'Job (1)/old/c.txt']],
  ['./Job (1)', ['a.txt', 'old/d.txt']],
  ['Job (1)\\*.md', ['a.txt', 'Job (1)/old/c.txt', 'old/d.txt']],
  ['*.{txt,po}', ['Job (1)/b.md']],
])('excluding %j leaves %j', (pattern, left) => {
  const names = ['a.txt', 'Job (1)/b.md', 'Job (1)/old/c.txt', 'old/d.txt'];
  const run = checkJson(configured({ exclude: [pattern] }, Object.fromEntries(names.map((name) => [name, ENGLISH]))));
  expect(Object.keys(run.calques).sort()).toEqual(left.sort());
  expect([run.status, run.excluded]).toEqual([0, names.length - left.length]);
});

test('the nearest configuration governs, wherever the command is run', () => {
  const folder = folderWith(
    configured(
      { severity: 'hint' },
      { 'job/translationese.json': '{"cues": {"calque": "error"}}', 'job/a.txt': ENGLISH },
    ),
  );
  expect(cli(['check', '--fail-on', 'error', join(folder, 'job/a.txt')]).status).toBe(1);
});

test('a cue can be turned off, and calque lists and glossaries are used', () => {
  const term = (language, text) => `<langSet xml:lang="${language}"><tig><term>${text}</term></tig></langSet>`;
  const files = {
    'a.txt': ENGLISH,
    'own.json': calqueList('whole project', 'everything'),
    'terms.tbx': `<martif type="TBX" xml:lang="en"><text><body><termEntry>${term('en', 'allows to')}${term('fr', 'informations')}</termEntry></body></text></martif>`,
  };
  const calques = (configuration) => checkJson(configured(configuration, files)).calques;
  expect(calques({ cues: { calque: 'off' } })).toEqual({ 'a.txt': [] });
  expect(calques({ calques: ['own.json'], glossaries: ['terms.tbx'] })).toEqual({
    'a.txt': ['whole project', 'informations'],
  });
});

test('a calque whose own example fails is named', () => {
  const { status, stderr } = check(
    configured({ calques: ['own.json'] }, { 'a.txt': ENGLISH, 'own.json': calqueList("don't", 'do') }),
  );
  expect(stderr).toContain("The pattern “don't” is not found in “We don't it.”");
  expect(status).toBe(2);
});

test('a reference folder is read alike from the configuration and from the option', () => {
  const files = {
    'a.txt': ENGLISH,
    'native/b.md': 'We wrote this page ourselves, and it reads well enough.\n\n'.repeat(600),
  };
  const byOption = checkJson(files, ['a.txt', '--reference', 'native']);
  expect(byOption.status).toBe(0);
  expect(checkJson(configured({ reference: 'native' }, files), ['a.txt']).files).toEqual(byOption.files);
});

test('comments, a trailing comma and UTF-16 are fine', () => {
  const text = Buffer.from('\uFEFF{\r\n// Quiet\r\n"cues": {"calque": "off"},\r\n}', 'utf16le');
  expect(checkJson({ 'translationese.json': text, 'a.txt': ENGLISH })).toMatchObject({
    status: 0,
    calques: { 'a.txt': [] },
  });
});

test.each([
  ['{"sensitivity": "hihg"}', '1:17: "sensitivity" must be "low" or "normal" or "high", not "hihg".'],
  ['{"langauge": "it"}', '"langauge" is not a known name.'],
  ['{"language": "Italian"}', '"language" must be a language tag'],
  ['{"cues": {"calc": "off"}}', '"cues.calc" is not a known name.'],
  ['{"exclude": "old"}', '"exclude" must be a list in [ ], not "old".'],
  ['{"overrides": [{"language": "it"}]}', '"overrides[0].files" is missing.'],
  ['{"overrides": [{"files": 1, "language": "it"}]}', '"overrides[0].files" must be a list'],
  ['{"genre": "general", "genre": "auto"}', '"genre" is given twice'],
  ['{"version": 2, "cues": {"calque": "off"}}', '"version" must be 1, not 2.'],
  ['{"genre": "general"\n"severity": "hint"}', '2:1: Not valid JSON: comma expected.'],
  ['[]', 'The file must be an object'],
  ['{"glossaries": ["none.tbx"]}', '"glossaries" names none.tbx: No such file or directory.'],
  ['{"reference": "a.txt"}', '"reference" names a.txt: It is not a folder.'],
  ['{"calques": ["a.txt"]}', '"calques" names a.txt: '],
])('%s is named once, and the files are still checked', (configuration, message) => {
  const { status, stdout, stderr } = check(configured(configuration, { 'a.txt': ENGLISH, 'b.txt': ENGLISH }));
  expect(stderr).toMatch(/^translationese: translationese\.json:.*\n$/);
  expect(stderr).toContain(message);
  expect([status, stdout.includes('[calque]')]).toEqual([2, true]);
});
