import { expect, test } from 'vitest';
import { check, checkJson } from '../support/check.ts';
import { ENGLISH, EVERY_FORMAT, ITALIAN, JAPANESE, unmark, xliff } from '../support/documents.ts';

const BOTH = ['allows to', 'informations'];

test('JSON gives each file’s language, words, verdict and findings', () => {
  const { files, status, stderr } = checkJson({ 'a.txt': ENGLISH }, ['a.txt']);
  expect([status, stderr]).toEqual([0, '']);
  expect(files).toMatchObject([
    { path: 'a.txt', language: 'en', words: 17, verdict: { label: 'too-short', probability: expect.any(Number) } },
  ]);
  expect(files[0].findings.find(({ text }) => text === 'informations')).toMatchObject({
    cue: 'calque',
    start: 66,
    end: 78,
    message: expect.stringContaining('informations'),
    fixes: expect.any(Array),
    line: 1,
    column: 67,
  });
});

test('every finding’s offsets hold exactly its text, in every format', () => {
  const documents = Object.fromEntries(Object.entries(EVERY_FORMAT).map(([name, marked]) => [name, unmark(marked)]));
  const texts = Object.fromEntries(Object.entries(documents).map(([name, { text }]) => [name, text]));
  const { files, stderr } = checkJson(texts, ['--lang', 'en', '--sensitivity', 'high', '.']);
  expect([files.length, stderr]).toEqual([Object.keys(texts).length, '']);
  for (const { path, findings } of files) {
    expect(findings.filter(({ cue }) => cue === 'calque')).toMatchObject(documents[path].spans);
    for (const { start, end, text } of findings) expect(texts[path].slice(start, end)).toBe(text);
  }
});

test.each([
  ['txt', (text) => text],
  ['xlf', (text) => xliff([['1', 'Satz.', text]], 'it')],
])('a %s file gives the same result however it was saved or typed', (extension, wrap) => {
  const clean = wrap(`Perché l’idea è già “vecchia”, non fa senso.\n\n${ITALIAN}`);
  const utf16 = Buffer.from(`\uFEFF${clean}`, 'utf16le');
  const forms = [
    clean,
    `\uFEFF${clean}`,
    utf16,
    Buffer.from(utf16).swap16(),
    clean.replaceAll('\n', '\r\n'),
    clean.normalize('NFD'),
    clean.replace('’', "'").replace(/[“”]/g, '"'),
  ];
  const { files } = checkJson(Object.fromEntries(forms.map((form, i) => [`${i}.${extension}`, form])));
  const results = files.map(({ language, words, verdict, findings }) => ({
    language,
    words,
    verdict,
    findings: findings.map(({ cue, phrase, line }) => [cue, phrase, line]),
  }));
  expect(results[0].findings.filter(([cue]) => cue === 'calque')).toHaveLength(3);
  expect(results).toEqual(forms.map(() => results[0]));
});

test('takes files, folders and globs, each file once', () => {
  const names = [
    'a.txt',
    'job (é)/b.md',
    'job (é)/c.py',
    'job (é)/.git/d.txt',
    'job (é)/node_modules/e.md',
    'x (2)/f.md',
    'x (2)/g.txt',
    'NOTES',
  ];
  const files = Object.fromEntries(names.map((name) => [name, ENGLISH]));
  const { calques } = checkJson(files, ['a.txt', './a.txt', 'job (é)', 'x (2)/**/*.md', 'NOTES']);
  expect(calques).toEqual({ 'a.txt': BOTH, 'job (é)/b.md': BOTH, 'x (2)/f.md': BOTH, NOTES: BOTH });
});

test('reads standard input, in the format and with the settings of its name', () => {
  const input = `${ENGLISH}\n\`informations\`\n`;
  expect(checkJson({}, ['-'], { input }).calques).toEqual({ 'stdin.txt': [...BOTH, 'informations'] });
  const project = { 'translationese.json': '{"overrides": [{"files": ["docs"], "severity": "error"}]}' };
  const { calques, files } = checkJson(project, ['-', '--stdin-name', 'docs/a.md'], { input });
  expect(calques).toEqual({ 'docs/a.md': BOTH });
  expect(files[0].findings[0].severity).toBe('error');
});

test.each([
  [[], 0],
  [['--fail-on', 'finding'], 1],
  [['--fail-on', 'information'], 1],
  [['--fail-on', 'warning'], 0],
  [['--fail-on', 'translated'], 0],
  [['--fail-on', 'translated,hint'], 1],
  [['--fail-on', 'finding', 'missing.txt'], 2],
  [['--fail-on', 'everything'], 2],
  [['--genre', 'poetry'], 2],
  [['--lang', 'Italian'], 2],
  [['--reference', 'nowhere'], 2],
  [['--output', 'a.txt'], 2],
  [['*.xlf'], 2],
])('with %j the status is %i', (args, expected) => {
  const { status, stderr } = check({ 'a.txt': ENGLISH }, ['a.txt', ...args]);
  expect([status, stderr !== '']).toEqual([expected, expected !== 0]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('a bad file stops no other, and never looks clean', () => {
  const files = {
    'bad.xlf': xliff([['1', 'Satz.', 'More informations & less.']]),
    'ja.xlf': JAPANESE,
    'good.txt': ENGLISH,
  };
  const run = checkJson(files, ['missing.md', '.']);
  expect(run.status).toBe(2);
  expect(run.calques).toMatchObject({ 'bad.xlf': ['informations'], 'good.txt': BOTH });
  expect(run.files.map(({ path, problems }) => [path, problems[0]?.kind])).toEqual([
    ['missing.md', 'failed'],
    ['bad.xlf', 'malformed'],
    ['good.txt', undefined],
    ['ja.xlf', 'unsupported-language'],
  ]);
  expect(run.files[3].verdict).toBeNull();
  expect(run.stderr).toMatch(/missing.md: There is no such file.*\n.*bad.xlf:\d+:\d+: .*\n.*ja.xlf: /);
  expect(check(files).stdout).toContain('ja.xlf: not checked');
});

test('a large folder, shared among workers, gives what its files give alone', () => {
  const text = `${ENGLISH}${'\n'.repeat(300_000)}`;
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`${i + 10}.txt`, text]));
  const [alone] = checkJson({ 'a.txt': text }).files;
  expect(checkJson(files).files).toEqual(Object.keys(files).map((path) => ({ ...alone, path })));
});

test('a worker that runs out of memory fails its own file only', () => {
  const files = { 'a.txt': ENGLISH, 'huge.txt': 'Yes.\n\n'.repeat(2e6), 'z.txt': ENGLISH + ' '.repeat(3e6) };
  const run = checkJson(files, ['.'], { env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=80' } });
  expect(run.calques).toEqual({ 'a.txt': BOTH, 'huge.txt': [], 'z.txt': BOTH });
  expect(run.stderr).toMatch(/^translationese: huge.txt: A worker stopped unexpectedly: .*memory/);
  expect(run.status).toBe(2);
});

test('a report is written neither over a folder nor over an input', () => {
  const files = { 'a.txt': 'One.', 'out/b.txt': 'Two.' };
  expect(check(files, ['a.txt', '--output', 'out']).stderr).toContain('out is a folder');
  expect(check(files, ['a.txt', '--output', './a.txt']).stderr).toContain('is an input');
});
