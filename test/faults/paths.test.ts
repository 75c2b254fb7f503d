import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { globMatcher } from '../../server/src/analysis/project/glob.ts';
import { checkJson } from '../support/check.ts';
import { folderWith } from '../support/cli.ts';
import { calqueList, ENGLISH } from '../support/documents.ts';
import { startServer, uriOf } from '../support/lsp.ts';

const FORMS = [
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
];

const project = (onDisk, written) =>
  Object.fromEntries(
    Object.entries({
      'translationese.json': JSON.stringify({
        calques: ['Règles de style\\à nous.json'],
        exclude: ['Été (2) [v1]\\déjà vu'],
      }).normalize(written),
      'Règles de style/à nous.json': calqueList('manual', 'guide'),
      'Été (2) [v1]/100% #1.txt': ENGLISH,
      'Été (2) [v1]/déjà vu/b.txt': ENGLISH,
    }).map(([name, text]) => [name.normalize(onDisk), text]),
  );

test.each(FORMS)('names in %s are found by settings in %s, with backslashes', (onDisk, written) => {
  const { stderr, calques } = checkJson(project(onDisk, written), ['Été (2) [v1]'.normalize(onDisk)]);
  expect(stderr).toBe('');
  expect(calques).toEqual({ ['Été (2) [v1]/100% #1.txt'.normalize(onDisk)]: ['allows to', 'informations', 'manual'] });
});

test.each(FORMS)(
  'the server follows and ignores in files named in %s, with settings in %s',
  async (onDisk, written) => {
    const folder = folderWith(project(onDisk, written));
    const server = await startServer({ folders: [folder] });
    const document = await server.open(uriOf(folder, 'Été (2) [v1]/100% #1.txt'.normalize(onDisk)), ENGLISH);
    await document.act('allows to', /Ignore this/);
    expect(document.calques).toEqual(['informations', 'manual']);
    expect(readFileSync(join(folder, 'translationese-ignore.json'), 'utf8').normalize()).toContain(
      'Été (2) [v1]/100% #1.txt',
    );

    writeFileSync(join(folder, 'Règles de style/à nous.json'.normalize(onDisk)), calqueList('project', 'job'));
    await expect.poll(() => document.calques, { timeout: 30_000 }).toEqual(['project', 'informations']);
  },
);

test('a glob fits what its regular expression fits', () => {
  const PARTS = {
    a: 'a',
    b: 'b',
    '/': '/',
    '?': '[^/]',
    'a*': 'a[^/]*',
    '[!a]': '[^a/]',
    '{a,b/,}': '(a|b/|)',
    '/**/': '/(.*/)?',
  };
  const property = fc.property(
    fc.array(fc.constantFrom(...Object.keys(PARTS)), { maxLength: 4 }),
    fc.string({ unit: fc.constantFrom('a', 'b', '/'), maxLength: 5 }),
    (parts, path) => {
      const expression = new RegExp(`^${parts.map((part) => PARTS[part]).join('')}$`);
      expect(globMatcher(parts.join(''))(path)).toBe(expression.test(path));
    },
  );
  fc.assert(property, { seed: 4, numRuns: 3000 });
});

test('the server outlives its workspace folder, and follows the one that takes its place', async () => {
  const folder = join(folderWith({ 'work/translationese.json': '{"cues": {"calque": "off"}}' }), 'work');
  const server = await startServer({ folders: [folder] });
  const document = await server.open(uriOf(folder, 'a.txt'), ENGLISH);
  const calques = () => expect.poll(() => document.calques, { timeout: 30_000 });
  rmSync(folder, { recursive: true });
  await calques().toContain('informations');
  expect(await server.request('translationese/workspaceFindings', {})).toHaveLength(1);

  mkdirSync(folder);
  writeFileSync(join(folder, 'translationese.json'), '{"cues": {"calque": "off"}}');
  await calques().toEqual([]);
});
