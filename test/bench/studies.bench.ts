// SKLEARN_PYTHON names a Python with scikit-learn.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeUTF8 } from 'entities';
import { labelledFile, readLabelled } from '../../server/rebuild/corpora.ts';
import { evenSample } from '../../server/src/learning/evenSample.ts';
import { tmx } from '../support/madeUpCorpus.ts';
import { peerPath, run, runOurs } from './processes.ts';
import { inScratchFolder, median, wordsIn } from './prose.ts';
import { printGrowth, writerIn } from './sizes.ts';

const ROUNDS = 3;
const WORDS_A_SPEECH = 280;
/** The small corpus is about the least that trains a model and tells its sources. */
const CORPUS_WORDS = [25_000, 100_000, 1_000_000];

const rowsOf = (speeches) => speeches.map(({ origLang, group, text }) => JSON.stringify({ origLang, group, text }));

export default (print) =>
  inScratchFolder(async (folder) => {
    const speeches = readLabelled(labelledFile('parliament', 'en', 'train'))
      .filter(({ texts }) => texts.en && texts.fr)
      .map((speech) => ({ ...speech, text: speech.texts.en.join('\n') }));
    const from = (...languages) => speeches.filter(({ origLang }) => languages.includes(origLang));
    againstPeer(print, writerIn(folder), from('en', 'fr'));
    baroni(print, writerIn(folder), from('en', 'fr'));
    const classes = [from('en'), from('fr'), from('de')];
    await everyCommand(
      print,
      CORPUS_WORDS.map((words) => corpusOf(join(folder, `${words}`), classes, words)),
    );
  });

function againstPeer(print, write, speeches) {
  const [manifest, output, theirOutput] = [write('en.jsonl', rowsOf(speeches)), write('ours', ''), write('theirs', '')];
  const python = peerPath('SKLEARN_PYTHON', 'scikit-learn');
  const study = 'study kurokawa --lang en --units blocks --representations form --lengths 2 --weightings tfidf';
  const rounds = Array.from({ length: ROUNDS }, () => [
    runOurs(output, ...study.split(' '), '--format', 'json', '--manifest', manifest).seconds,
    python && run(theirOutput, python, join(__dirname, 'crossValidation.py'), manifest).seconds,
  ]);
  const [ours, theirs] = [0, 1].map((tool) => median(rounds.map((round) => round[tool])));
  const peer = python && 'scikit-learn';
  const work = `From text to 10 folds of ${speeches.length.toLocaleString('en')} speeches`;
  print({ work, unit: 's', ours, peer, theirs });
  const [{ accuracy }] = JSON.parse(readFileSync(output, 'utf8')).blocks;
  const theirErrors = python && 100 - Number(readFileSync(theirOutput, 'utf8'));
  print({ work: `${work}, errors`, unit: '%', ours: 100 - accuracy, peer, theirs: theirErrors });
}

function baroni(print, write, speeches) {
  let words = 0;
  const taken = speeches.filter(({ text }) => {
    words += wordsIn(text);
    return words <= 3_000_000;
  });
  const study = 'study baroni --lang en --words 3500 --manifest'.split(' ');
  const { seconds } = runOurs(write('out', ''), ...study, write('3m.jsonl', rowsOf(taken)));
  print({ work: '24 classifiers and all combinations, 16 folds, 3 million words', unit: 's', ours: seconds });
}

/** Half of the speeches are English, and a quarter each come from French and German. They stand in every form. */
function corpusOf(folder, classes, words) {
  const write = writerIn(folder);
  const speeches = classes.flatMap((all, i) => evenSample(all, Math.round(words / WORDS_A_SPEECH / (i === 0 ? 2 : 4))));
  for (const [i, { origLang, group, text }] of speeches.entries()) {
    const path = `${origLang === 'en' ? 'original' : 'translated'}/${group.replace(/\W/g, '_')}/${i}.txt`;
    write(path, text.replaceAll('\n', '\n\n'));
  }
  const [original, translated] = ['original', 'translated'].map((name) => join(folder, name));
  const pairs = speeches.flatMap(({ texts }) => texts.en.map((english, i) => [english, texts.fr[i]].map(escapeUTF8)));
  const study = { version: 1, language: 'en', corpus: { original: [original], translated: [translated] } };
  return {
    write,
    output: write('out', ''),
    folders: ['--lang', 'en', '--original', original, '--translated', translated],
    translated,
    manifest: write('speeches.jsonl', rowsOf(speeches)),
    memory: write('memory.tmx', tmx(['en', 'fr'], pairs)),
    studyFile: write('my.study.json', JSON.stringify({ ...study, experiments: ['keyness', 'measures'] })),
    blind: join(folder, 'blind'),
    results: join(folder, 'results'),
    model: join(folder, 'own.model'),
  };
}

/** One reader, who takes every text of the blind test for an original. */
function answersOf({ write, blind }) {
  const judgements = Object.fromEntries(readdirSync(blind).map((name) => [name.replace('.txt', ''), 'original']));
  return write('answers.json', JSON.stringify({ version: 1, readers: [{ name: 'A', judgements }] }));
}

function everyCommand(print, corpora) {
  const row = (command, argumentsOf) => [
    command,
    '100,000 words',
    (corpus) => 1000 * runOurs(corpus.output, ...command.split(' '), ...argumentsOf(corpus)).seconds,
  ];
  const onFolders = (command, more = () => []) => row(command, (corpus) => [...corpus.folders, ...more(corpus)]);
  const plain = ['inspect', 'baroni', 'removal', 'kurokawa', 'divergence', 'keyness', 'measures', 'length'];
  return printGrowth(print, corpora, [
    ...plain.map((name) => onFolders(`study ${name}`)),
    row('study sources', ({ manifest }) => ['--lang', 'en', '--manifest', manifest]),
    onFolders('study transfer', ({ manifest }) => ['--test-manifest', manifest]),
    onFolders('study rank', ({ translated }) => ['--unlabelled', translated]),
    row('study concordance', ({ folders }) => ['of the', ...folders]),
    onFolders('study blind-test', ({ blind }) => ['--export', blind]),
    onFolders('study readers', (corpus) => ['--answers', answersOf(corpus)]),
    row('study run', ({ studyFile, results }) => [studyFile, '--export', results]),
    onFolders('train-model', ({ model }) => ['--output', model]),
    row('direction', ({ memory, results }) => [memory, '--split', results]),
  ]);
}
