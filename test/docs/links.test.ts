import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, pageAt } from './pages.ts';

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

const anchorsOf = ({ prose }) => [
  ...[...prose.matchAll(/^#+ (.*)$/gm)].map(([, heading]) => anchorOf(heading)),
  ...[...prose.matchAll(/<a (?:id|name)="(.*?)"/g)].map(([, name]) => name),
];

const linksOf = ({ path, prose }) =>
  [...prose.replace(/`[^`]+`/g, '').matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
    from: path,
    to: file ? posix.join(posix.dirname(path), file) : path,
    anchor,
  }));

const LINKS = PAGES.flatMap(linksOf);

test('every link leads to a file, and to a heading that it has', () => {
  expect(LINKS.filter(({ anchor }) => anchor).length).toBeGreaterThan(10);
  const resolves = ({ to, anchor }) => existsSync(to) && (!anchor || anchorsOf(pageAt(to)).includes(anchor));
  expect(LINKS.filter((link) => !resolves(link))).toEqual([]);
});

test('the README leads to every page', () => {
  const listed = LINKS.filter(({ from }) => from === 'README.md').map(({ to }) => to);
  expect(PAGES.map(({ path }) => path).filter((path) => !listed.includes(path))).toEqual(['README.md']);
});
