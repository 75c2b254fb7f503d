// SKLEARN_PYTHON names a Python with scikit-learn; without it the peer's figures are left out.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORPORA, labelledFile, readLabelled } from '../../server/rebuild/corpora.ts';
import { seededRandom } from '../../server/src/learning/random.ts';
import { generatedPairs } from '../support/generatedBitext.ts';
import { run, runOurs, writeInBatches } from './processes.ts';
import { inScratchFolder, median, wordsIn } from './prose.ts';

const PARLIAMENT = labelledFile('parliament', 'en', 'train');
const WORD_BIGRAMS = ['--representations', 'form', '--lengths', '2', '--weightings', 'tfidf', '--format', 'json'];
const ROUNDS = 3;
const SENTENCES = 1_800_000;
const FILES = 6;
const BLOCK = 20;

const line = (row) => `${JSON.stringify(row)}\n`;

export default (print) =>
  inScratchFolder((folder) => {
    const file = (name) => join(folder, name);
    if (existsSync(join(CORPORA, PARLIAMENT))) {
      const speeches = readLabelled(PARLIAMENT)
        .filter(({ origLang, texts }) => texts.en && ['en', 'fr'].includes(origLang))
        .map(({ origLang, group, texts }) => ({ origLang, group, text: texts.en.join('\n') }));
      againstPeer(print, file, speeches);
      baroni(print, file, speeches);
    }
    manySentences(print, file);
  });

function againstPeer(print, file, speeches) {
  writeInBatches(file('en.jsonl'), speeches, line);
  const python = process.env.SKLEARN_PYTHON;
  const study = ['study', 'kurokawa', '--lang', 'en', '--manifest', file('en.jsonl'), '--units', 'blocks'];
  const rounds = Array.from({ length: ROUNDS }, () => [
    runOurs(file('ours'), ...study, ...WORD_BIGRAMS).seconds,
    python && run(file('theirs'), python, join(__dirname, 'crossValidation.py'), file('en.jsonl')).seconds,
  ]);
  const [ours, theirs] = [0, 1].map((tool) => median(rounds.map((round) => round[tool])));
  const peer = python && 'scikit-learn';
  const work = `From text to 10 folds of ${speeches.length.toLocaleString('en')} speeches`;
  print({ work, unit: 's', ours, peer, theirs });
  const [{ accuracy }] = JSON.parse(readFileSync(file('ours'), 'utf8')).blocks;
  const theirErrors = python && 100 - Number(readFileSync(file('theirs'), 'utf8'));
  print({ work: `${work}, errors`, unit: '%', ours: 100 - accuracy, peer, theirs: theirErrors });
}

function baroni(print, file, speeches) {
  let words = 0;
  const taken = speeches.filter(({ text }) => {
    words += wordsIn(text);
    return words <= 3_000_000;
  });
  writeInBatches(file('3m.jsonl'), taken, line);
  const { seconds } = runOurs(
    file('out'),
    'study',
    'baroni',
    '--lang',
    'en',
    '--manifest',
    file('3m.jsonl'),
    '--words',
    '3500',
  );
  print({ work: '24 classifiers and all combinations, 16 folds, 3 million words', unit: 's', ours: seconds });
}

/** Blocks of pairs whose source, where it is the translation, now and then lacks a frequent word. */
function* generatedBlocks(count, seed) {
  const random = seededRandom(seed);
  let block = [];
  for (const pair of generatedPairs(count, seed)) {
    if (block.push(pair) < BLOCK) continue;
    const origLang = random() < 0.5 ? 'eo' : 'el';
    const thinned = (text) =>
      text.replace(/ [b-g].(?= )/g, (word) => (origLang === 'el' && random() < 0.5 ? '' : word));
    const texts = { eo: block.map(({ source }) => thinned(source)), el: block.map(({ target }) => target) };
    yield { origLang, group: Math.floor(2000 * random()), texts };
    block = [];
  }
}

function manySentences(print, file) {
  const paths = Array.from({ length: FILES }, (_, i) => file(`generated${i}.jsonl`));
  for (const [i, path] of paths.entries()) writeInBatches(path, generatedBlocks(SENTENCES / FILES, i + 1), line);
  const study = ['study', 'kurokawa', '--lang', 'eo', '--other-lang', 'el', '--sides', 'both', '--units', 'sentences'];
  const { seconds, megabytes } = runOurs(file('out'), ...study, ...WORD_BIGRAMS, '--manifest', ...paths);
  const work = '10 folds of 1.8 million generated sentence pairs, both sides';
  print({ work, unit: 's', ours: seconds });
  print({ work: `${work}, peak memory`, unit: 'MB', ours: megabytes });
}
