import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, cli, folderWith } from '../support/cli.ts';
import { ENGLISH } from '../support/documents.ts';

const LONG = `${ENGLISH}\n`.repeat(200);
const PAIRS = Array.from({ length: 400 }, (_, i) => `house ${i} is red\tcasa ${i * 7919} rossa\n`).join('');

/** With a limit on the size of files, a write falls short just as on a full disk. */
const withLittleRoom = (args, cwd, env = {}) =>
  spawnSync('sh', ['-c', 'ulimit -f 2; exec "$@"', 'sh', process.execPath, CLI, ...args], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });

const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

test.each([
  ['check a.txt --fix', 'a.txt'],
  ['check a.txt --output old', 'old'],
  ['dictionary build pairs.tsv --from en --to it --no-bundled --output old', 'old'],
  ['train-translator --from en --to it --parallel pairs.tsv --output old', 'old'],
])('on a full disk, %s leaves every file as it was', (command, written) => {
  const files = { 'a.txt': LONG, 'pairs.tsv': PAIRS, old: 'The old content.' };
  const folder = folderWith(files);
  const { status, stderr } = withLittleRoom(command.split(' '), folder);
  expect(stderr).toContain(`translationese: ${written}: The file was not written. File too large.\n`);
  expect([status, contentsOf(folder)]).toEqual([2, files]);
});

test('on a full disk, a memory is searched all the same, and no part of an index is kept', () => {
  const folder = folderWith({ 'pairs.tsv': PAIRS });
  const cache = folderWith({});
  const { status, stdout } = withLittleRoom(['concordance', 'house 12', 'pairs.tsv'], folder, {
    XDG_CACHE_HOME: cache,
  });
  expect([status, stdout.includes('95028')]).toEqual([0, true]);
  expect(readdirSync(join(cache, 'translationese', 'memories'))).toEqual([]);
});

test('killed as it writes, --fix leaves each file old or new, and the next run clears up', async () => {
  const names = Array.from({ length: 20 }, (_, i) => `${i}.txt`);
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, LONG])));
  const fixing = spawn(process.execPath, [CLI, 'check', '--fix', '.'], { cwd: folder, stdio: 'ignore' });
  const watcher = watch(folder, () => fixing.kill('SIGKILL'));
  await once(fixing, 'exit');
  watcher.close();
  const left = contentsOf(folder);

  expect(cli(['check', '--fix', '.'], { cwd: folder }).status).toBe(0);
  const fixed = contentsOf(folder);
  expect(Object.keys(fixed).sort()).toEqual(names.sort());
  for (const name of names) expect([LONG, fixed[name]]).toContain(left[name]);
});

test('a fixed file keeps its permissions, and a link to it stays a link', () => {
  const folder = folderWith({ 'a.txt': ENGLISH });
  chmodSync(join(folder, 'a.txt'), 0o660);
  symlinkSync('a.txt', join(folder, 'link.txt'));
  cli(['check', '--fix', 'link.txt'], { cwd: folder });
  expect(readFileSync(join(folder, 'a.txt'), 'utf8')).toContain('more information in');
  expect(statSync(join(folder, 'a.txt')).mode & 0o777).toBe(0o660);
  expect(lstatSync(join(folder, 'link.txt')).isSymbolicLink()).toBe(true);
});

test.each(['check', 'segments', 'tag'])('%s ends quietly when its reader has gone', async (command) => {
  const running = spawn(process.execPath, [CLI, command, 'a.txt', '--lang', 'en'], {
    cwd: folderWith({ 'a.txt': LONG }),
  });
  running.stdout.destroy();
  const [complaints, [status]] = await Promise.all([running.stderr.toArray(), once(running, 'exit')]);
  expect([status, complaints.join('')]).toEqual([0, '']);
});
