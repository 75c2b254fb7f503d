import { expect, test } from 'vitest';
import { check, checkJson } from '../support/check.ts';
import { ENGLISH, JAPANESE } from '../support/documents.ts';

const NOT_PROSE = {
  'locales/ja.xlf': JAPANESE,
  'requirements.txt': 'numpy==1.26.4\nPyYAML>=6\n',
  'data/prices.csv': 'sku,price,stock,colour\nA,3,4,red\nB,5,6,blue\n',
  'page.html': '<a {% if b %}class="x"{% endif %} href="{{ url("home") }}"></a><b <?= $c ?>></b>',
  'empty.md': '',
  'logo.png': Buffer.from([0x89, 0x50, 0, 0]),
};

test('what a folder holds beside its prose is passed over, and fails no build', () => {
  const files = { ...NOT_PROSE, 'guide.md': ENGLISH };
  const { status, problems, stderr } = checkJson(files);
  expect(status).toBe(0);
  expect(problems.map(({ path, isHarmless }) => [path, isHarmless])).toEqual([
    ['data/prices.csv', true],
    ['locales/ja.xlf', true],
    ['requirements.txt', true],
  ]);
  expect(stderr).toContain('locales/ja.xlf: Passed over. Japanese (ja) is not supported');

  const gated = check(files, ['.', '--fail-on', 'finding', '--format', 'sarif']);
  expect([gated.status, JSON.parse(gated.stdout).runs[0].invocations[0].executionSuccessful]).toEqual([1, true]);
  expect(gated.stderr).toContain('--fail-on finding is met in 1 file: guide.md\n');
});

test.each([
  [['guide.md', 'locales/ja.xlf'], 2],
  [['guide.md', 'data/prices.csv'], 2],
  [['locales'], 2],
  [['requirements.txt'], 0],
  [['codes.txt'], 2],
  [['codes*'], 2],
  [['codes*', 'guide.md'], 0],
])('asking for %j gives the status %i', (paths, status) => {
  const files = { ...NOT_PROSE, 'guide.md': ENGLISH, 'codes.txt': 'xq7 zzk9 qqj\n'.repeat(100) };
  expect(check(files, paths).status).toBe(status);
});

test.each([
  ['.', ['docs/a.md', 'docs/keep.gen.md', 'docs/out/e.md', 'notes/build.txt']],
  ['docs', ['docs/a.md', 'docs/keep.gen.md', 'docs/out/e.md']],
  ['build', ['build/b.md']],
  ['made', ['made/f.gen.md']],
  ['docs/c.gen.md', ['docs/c.gen.md']],
])('in %s, what Git ignores is left out unless it is asked for', (path, expected) => {
  const names = [
    'docs/a.md',
    'build/b.md',
    'docs/c.gen.md',
    'docs/keep.gen.md',
    'out/d.md',
    'made/f.gen.md',
    'docs/out/e.md',
    'notes/build.txt',
  ];
  const files = {
    ...Object.fromEntries(names.map((name) => [name, ENGLISH])),
    '.git/HEAD': '',
    '.gitignore': '\uFEFFbuild*/\r\n# made by the build\r\n*.gen.md \r\n/out\r\n',
    'docs/.gitignore': '!keep.*\n',
  };
  expect(Object.keys(checkJson(files, [path]).calques)).toEqual(expected);
});

test('a folder’s own rules hold even where they leave nothing, and what they leave out is counted', () => {
  const { files, excluded } = checkJson({ '.gitignore': 'venv/\n', 'venv/README.md': ENGLISH });
  expect([files, excluded]).toEqual([[], 1]);
});

test('the project’s TMX memories are checked only when named', () => {
  const files = {
    'translationese.json': '{"memories": ["client.tmx"]}',
    'client.tmx': `<tmx><body><tu><tuv lang="fr"><seg>Oui.</seg></tuv><tuv lang="en"><seg>${ENGLISH}</seg></tuv></tu></body></tmx>`,
    'guide.md': ENGLISH,
  };
  expect(Object.keys(checkJson(files).calques)).toEqual(['guide.md']);
  expect(Object.keys(checkJson(files, ['.', 'client.tmx']).calques)).toEqual(['client.tmx', 'guide.md']);
});
