// Each command from the start of its process to its end. Translators and studies have benchmarks of their own.
import { readFileSync } from 'node:fs';
import { connect, uriOf } from '../support/lspClient.ts';
import { runOurs } from './processes.ts';
import { inScratchFolder, timed } from './prose.ts';
import { printGrowth, projects } from './sizes.ts';

const SENTENCES = '2,000 sentences';
const PAIRS = '2,000 pairs';
const BUILT = 'the dictionary of 2,000 pairs';
const LANGUAGES = ['--from', 'en', '--to', 'fr'];

const wordLists = ({ write, words }) =>
  words.map((list, side) => write(`${side}.list`, list.slice(0, list.length / 10)));

/** The command, its usual input, and its other arguments. A command may read what an earlier one wrote. */
const COMMANDS = [
  ['check', SENTENCES, (it) => [it.french]],
  ['check --alternatives', PAIRS, (it) => [it.job]],
  ['check --diff', PAIRS, (it) => [it.job]],
  ['segments', PAIRS, (it) => [it.job]],
  ['tag', SENTENCES, (it) => ['--lang', 'fr', it.french]],
  ['concordance', PAIRS, (it) => ['in order to', it.memory]],
  ['concordance --fuzzy', `${PAIRS}, indexed`, (it) => [it.pairs[7][0], it.memory]],
  ['align', PAIRS, (it) => [it.memory]],
  ['align --dictionary en-fr --format chunks', PAIRS, (it) => [it.memory]],
  ['align-sentences', SENTENCES, (it) => [...LANGUAGES, it.english, it.french]],
  ['dictionary build', PAIRS, (it) => [it.memory, '--output', it.path('built')]],
  ['dictionary tokens', PAIRS, (it) => [it.path('built'), it.memory, '--output', it.path('tokens')]],
  ['dictionary export', BUILT, (it) => [it.path('built'), '--output', it.path('entries.tbx')]],
  ['dictionary import', BUILT, (it) => [it.path('entries.tbx'), ...LANGUAGES, '--output', it.path('imported')]],
  ['dictionary look-up', BUILT, (it) => [it.path('built'), 'report']],
  ['dictionary describe', BUILT, (it) => [it.path('built')]],
  ['dictionary compare', BUILT, (it) => [it.path('built'), it.path('tokens')]],
  ['dictionary check-lists', BUILT, (it) => [it.path('built'), ...wordLists(it)]],
  ['dictionary study', PAIRS, (it) => [it.memory]],
  ['word-order-study', '1,000 sentences, 20 to order', (it) => ['--lang', 'en', ...wordOrderFiles(it)]],
  ['translation-study', '100 pairs', (it) => directionArguments(it)],
];

function wordOrderFiles({ write, pairs, scale }) {
  const sentences = pairs.map(([english]) => english);
  const train = write('train.txt', sentences.slice(0, 1000 * scale));
  return ['--train', train, '--test', write('test.txt', sentences.slice(-20 * scale))];
}

const directionArguments = ({ manifest, scale }) => [
  ...['--lang', 'en', '--other-lang', 'fr', '--manifest', manifest, '--tune-size', '0'],
  ...['--size', `${Math.max(50, 100 * scale)}`, '--test-size', '20'],
];

async function startAndOpen({ french }) {
  const text = readFileSync(french, 'utf8');
  let server;
  const time = await timed(async () => {
    server = await connect();
    await server.open(uriOf(french), text);
  });
  server.stop();
  return time;
}

export default (print) =>
  inScratchFolder((scratch) => {
    process.env.XDG_CACHE_HOME = `${scratch}/cache`;
    const rows = COMMANDS.map(([work, input, argumentsFor]) => [
      work,
      input,
      (it) => 1000 * runOurs(it.path('output'), ...work.split(' '), ...argumentsFor(it)).seconds,
    ]);
    return printGrowth(print, projects(scratch), [['lsp', `to the findings of ${SENTENCES}`, startAndOpen], ...rows]);
  });
