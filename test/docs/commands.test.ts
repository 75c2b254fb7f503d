import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { CLI } from '../support/cli.ts';
import { PAGES } from './pages.ts';

const optionsIn = (text) => text.match(/(?<![\w-])--[a-z][\w-]*/g) ?? [];

/** A command with those under it, as `--help` gives them. */
async function commandAt(path) {
  const { stdout } = await promisify(execFile)(process.execPath, [CLI, ...path, '--help']);
  const terms = [...stdout.replace(/^Arguments:\n(?: .*\n)*/m, '').matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map(
    ([, term]) => term,
  );
  const names = terms.map((term) => term.split(' ')[0]).filter((name) => /^(?!help$|translationese$)[a-z]/.test(name));
  const below = await Promise.all(names.map((name) => commandAt([...path, name])));
  return { path, options: terms.filter((term) => term.startsWith('-')).flatMap(optionsIn), below };
}

const withAllBelow = (command) => [command, ...command.below.flatMap(withAllBelow)];
const under = ({ below }, name) => below.find(({ path }) => path.at(-1) === name);
const PROGRAM = await commandAt([]);

/** The words after the program's name that the command line does not know. */
function unknownIn(call, command = PROGRAM) {
  const [, name, rest] = /^\s*([a-z][a-z-]*)(?=\s|$)(.*)/s.exec(call) ?? [];
  if (name && command.below.length > 0) return under(command, name) ? unknownIn(rest, under(command, name)) : [name];
  const known = withAllBelow(command).flatMap(({ options }) => options);
  return optionsIn(call.replace(/\s(#|\| |&& ).*/s, '')).filter((option) => !known.includes(option));
}

/** In prose, a call may lack the program's name, and an option may stand alone. */
const callsOn = ({ lines, spans }) => [
  ...[...lines, ...spans].flatMap((code) => /(?:^|[\s/])(?:translationese|cli\.js) (?!=)(.*)/s.exec(code)?.[1] ?? []),
  ...spans.filter((span) => span.startsWith('--') || under(PROGRAM, span.split(/\s/)[0])),
  ...lines.flatMap((line) => /^\w+="(--.*)"$/.exec(line)?.[1] ?? []),
];

const faultsOnEveryPage = (faultsOn) =>
  PAGES.flatMap((page) => faultsOn(page).map((fault) => `${page.path}: ${fault}`));

test('a command or option that does not exist is noticed', () => {
  expect(unknownIn('check job.xlf --fix --engine paco')).toEqual(['--engine']);
  expect(unknownIn('study nothing --lang it')).toEqual(['nothing']);
});

test('every command and option in the manual is one of the command line', () => {
  expect(faultsOnEveryPage((page) => callsOn(page).flatMap((call) => unknownIn(call)))).toEqual([]);
});

test('every command of the command line is in the manual', () => {
  const code = PAGES.flatMap(({ lines, spans }) => [...lines, ...spans]);
  const isShown = ({ path }) => code.some((it) => it.includes(path.join(' ')) || it.split(' ')[0] === path.at(-1));
  expect(withAllBelow(PROGRAM).filter((command) => !isShown(command))).toEqual([]);
});

test('every script in the manual exists', () => {
  const missing = ({ lines, spans }) =>
    [...[...lines, ...spans].join('\n').matchAll(/npm run (?:-s )?([\w:-]+)|\b(?:tsx|vitest run) (\w+\/\S+)/g)]
      .filter(([, script, file]) => (script ? !manifest.scripts[script] : !existsSync(file)))
      .map(([call]) => call);
  expect(faultsOnEveryPage(missing)).toEqual([]);
});

test('the manual names every command of the palette, and no other', () => {
  const { commands, menus } = manifest.contributes;
  const isListed = ({ command }) => !menus.commandPalette.some((item) => item.command === command);
  const titles = commands.filter(isListed).map(({ title }) => title);
  const prose = PAGES.map((page) => page.prose.replace(/\s+/g, ' ')).join(' ');
  expect(titles.filter((title) => !prose.includes(title))).toEqual([]);
  const named = [...prose.matchAll(/\*\*Translationese: (.+?)\*\*/g)].map(([, title]) => title);
  expect(named.filter((title) => !titles.includes(title))).toEqual([]);
});
