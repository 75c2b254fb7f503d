// What `check` must never write over.
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, cli, folderWith } from '../support/cli.ts';
import { ENGLISH } from '../support/documents.ts';

const read = (folder, name) => readFileSync(join(folder, name), 'utf8');

test.each(['docs/index.html', 'translationese.json', 'client.tmx'])('a report does not replace %s', (output) => {
  const files = {
    'docs/a.md': ENGLISH,
    'docs/index.html': '<p>Ours.</p>',
    'translationese.json': '{}',
    'client.tmx': '<tmx/>',
  };
  const cwd = folderWith(files);
  const { status, stderr } = cli(['check', 'docs', '--output', output], { cwd });
  expect([status, read(cwd, output)]).toEqual([2, files[output]]);
  expect(stderr).toContain('is no earlier report');
});

test.each([
  ['r.txt', [], 'a.md:1:'],
  ['r.txt', ['--diff'], '--- a/a.md'],
  ['r.html', [], '<!DOCTYPE html>'],
  ['r.csv', [], '\uFEFF"file"'],
  ['r.json', [], '{"version"'],
  ['r.json', ['--format', 'sarif'], '{"$schema"'],
])('the report %s %j replaces its forerunner, and is not checked itself', (output, options, opening) => {
  const cwd = folderWith({ 'a.md': ENGLISH });
  const statuses = [1, 2].map(() => cli(['check', '.', '--output', output, ...options], { cwd }).status);
  expect([statuses, read(cwd, output).slice(0, opening.length)]).toEqual([[0, 0], opening]);
  const { files } = JSON.parse(cli(['check', '.', '--format', 'json'], { cwd }).stdout);
  expect(files.map(({ path }) => path)).toEqual(['a.md']);
});

test.skipIf(process.platform === 'win32')('a report to /dev/stdout is added to the log that it leads to', () => {
  const cwd = folderWith({ 'a.md': ENGLISH, log: 'earlier\n' });
  execFileSync('sh', ['-c', '"$0" "$1" check a.md --output /dev/stdout >> log', process.execPath, CLI], { cwd });
  expect(read(cwd, 'log')).toMatch(/^earlier\na\.md:1:/);
});

test.each([
  ['translationese.json', '{"exclude": "vendor"}'],
  ['translationese-ignore.json', '<<<<<<< HEAD\n{}'],
])('nothing is fixed while %s has an error', (name, content) => {
  const cwd = folderWith({ [name]: content, 'vendor/a.txt': ENGLISH });
  const { status, stderr } = cli(['check', '.', '--fix'], { cwd });
  expect([status, read(cwd, 'vendor/a.txt')]).toEqual([2, ENGLISH]);
  expect(stderr).toContain('vendor/a.txt: The file was not fixed');
});

test('fixing a folder spares the project’s memories, and what lies beyond a link', () => {
  const memory = `fr\ten\nOui.\t${ENGLISH}`;
  const top = folderWith({
    'project/translationese.json': '{"memories": ["memory.tsv"]}',
    'project/memory.tsv': memory,
    'project/a.txt': ENGLISH,
    'other/b.txt': ENGLISH,
  });
  symlinkSync(join(top, 'other'), join(top, 'project/link'), 'junction');
  cli(['check', 'project', '--fix'], { cwd: top });
  expect([read(top, 'project/memory.tsv'), read(top, 'other/b.txt')]).toEqual([memory, ENGLISH]);
  expect(read(top, 'project/a.txt')).toContain('more information in');
});

test('Git applies the diff, also to a file with a byte order mark and a space in its name', () => {
  const cwd = folderWith({ 'guida è.txt': `\uFEFF${ENGLISH}` });
  execFileSync('git', ['apply'], { cwd, input: cli(['check', '.', '--diff'], { cwd }).stdout });
  expect(read(cwd, 'guida è.txt')).toMatch(/^\uFEFF.*more information in/);
});
