import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.ts';

const VSIX = 'translationese.vsix';
const SHIPPED = [
  /^(package\.json|readme\.md|changelog\.md|license(\.txt)?)$/i,
  /^dist\/(.+\.js|third-party-notices\.txt)$/,
  /^server\/models\/[^/]+\.model$/,
  /^server\/languages\/\w+\/[^/]+\.(json|rules)$/,
  /^(schemas|syntaxes)\/[^/]+\.json$/,
  /^media\/.+\.(png|svg|css|txt|xlf)$/,
  /^docs\/.+\.(md|png)$/,
];
const strays = (paths) => paths.filter((path) => !SHIPPED.some((kind) => kind.test(path)));

const npm = (args, cwd) => execFileSync('npm', [...args, '--no-audit', '--no-fund'], { cwd, encoding: 'utf8' });

/** Installs into a new project, and gives its command. */
function installed(...args) {
  const project = folderWith({ 'package.json': '{}' });
  npm(['install', ...args], project);
  return [join(project, 'node_modules/.bin/translationese')];
}

/** Between them, these load every kind of bundled file that checking needs, and the worker. */
function expectToWorkOffline([program, ...first]) {
  const cwd = folderWith({
    'job.xlf': readFileSync('media/samples/translated.it.xlf'),
    'other.xlf': readFileSync('media/samples/translated.en.xlf'),
    'finnish.txt': 'Hyvää huomenta, tämä on suomenkielinen lause, jota ohjelma ei osaa tarkistaa.',
  });
  const env = { ...process.env, NODE_OPTIONS: `--require "${resolve('test/install/noNetwork.cjs')}"` };
  const run = (...args) => spawnSync(program, [...first, ...args], { cwd, env, encoding: 'utf8' });

  const check = run('check', 'job.xlf', '--alternatives', '--format', 'json');
  expect(check).toMatchObject({ status: 0, stderr: '' });
  const [{ verdict, findings }] = JSON.parse(check.stdout).files;
  expect(verdict.label).toBe('translated');
  expect(findings.find(({ text }) => text === 'attualmente').fixes).not.toEqual([]);

  expect(run('check', 'finnish.txt').stderr).toMatch(/^translationese: finnish.txt: .*Finnish.*\n$/);
  const alignment = run('align', 'other.xlf');
  expect(alignment.stdout).toMatch(/^\d+-\d+ /);
  expect(alignment.stderr).not.toContain('network');
}

test('the VSIX is under 50 MB, holds only what runs, and works unpacked', () => {
  expect(statSync(VSIX).size).toBeLessThan(50e6);
  const entries = Object.entries(unzipSync(readFileSync(VSIX))).filter(([path]) => path.startsWith('extension/'));
  const files = Object.fromEntries(entries.map(([path, bytes]) => [path.replace('extension/', ''), bytes]));
  expect(strays(Object.keys(files))).toEqual([]);
  expect(Buffer.from(files['dist/third-party-notices.txt']).toString()).toMatch(/^vscode-languageclient \d/m);
  expectToWorkOffline([process.execPath, join(folderWith(files), 'dist/cli.js')]);
});

test('the tarball holds only what runs, and installs and works with no network', () => {
  const folder = folderWith({});
  const [{ filename, files }] = JSON.parse(
    npm(['pack', '--json', '--foreground-scripts=false', '--pack-destination', folder]),
  );
  expect(strays(files.map(({ path }) => path))).toEqual([]);
  expectToWorkOffline(installed('--offline', join(folder, filename)));
});

test('the last commit installs from a git URL, and works with no network', () => {
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
  expectToWorkOffline(installed('--prefer-offline', `git+${pathToFileURL('.')}#${commit}`));
});
