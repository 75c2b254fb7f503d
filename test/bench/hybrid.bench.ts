// The parsers, and how the hybrid engines' time grows. translation.bench.ts times whole commands.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { readCorpusFile } from '../../server/rebuild/corpora.ts';

// Bundled, as it ships: run from source, every call between two files goes through a getter.
const outfile = resolve('dist/hybrid.bench.cjs');
const MODULES = [
  'rebuild/parsers',
  'src/grammar/parsing/goldTrees',
  'src/storage/parserModels',
  'src/storage/dictionaries',
  'src/storage/translator/training',
  'src/storage/translator/translatorFile',
];
buildSync({
  stdin: { contents: MODULES.map((name) => `export * from './server/${name}.ts';`).join('\n'), resolveDir: '.' },
  outfile,
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  define: { 'import.meta.url': '__filename' },
  external: ['translationese/package.json'],
});
const ours = require(outfile);
rmSync(outfile);

const TRAINING_PAIRS = 20_000;
const PLACES = 'huis water park station kantoor bos strand museum hotel dorp plein veld kasteel'.split(' ');

function cpuSeconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const pairsOf = (split) =>
  readCorpusFile(`parallel/tatoeba.en-nl.${split}.tsv.gz`)
    .trimEnd()
    .split('\n')
    .map((line) => ({ source: line.split('\t')[1], target: line.split('\t')[0] }));

export default async function (print) {
  for (const language of ours.PARSED_LANGUAGES) {
    const [parse, trees] = [ours.loadParser(language), ours.goldTrees(language, 'test')];
    const { unlabelled, labelled } = ours.attachmentScores(parse, trees);
    const tokens = trees.reduce((sum, { sentence }) => sum + sentence.length, 0);
    const seconds = cpuSeconds(() => trees.map(({ sentence }) => parse(sentence)));
    print({ work: `Parser (${language}): unlabelled attachment`, unit: '%', ours: unlabelled });
    print({ work: `Parser (${language}): labelled attachment`, unit: '%', ours: labelled });
    print({ work: `Parser (${language}): tagged text`, unit: 'tokens/s', ours: tokens / seconds });
  }

  const languages = { source: 'nl', target: 'en' };
  const pairs = pairsOf('train').slice(0, TRAINING_PAIRS);
  const materials = {
    paco: { pairs },
    metis: { dictionary: ours.loadBundledDictionary(languages), targetCorpus: pairs.map(({ target }) => target) },
  };
  const sentences = pairsOf('dev').map(({ source }) => source);
  const words = sentences.join(' ').replace(/[.?!]/g, '').split(' ');
  const inputs = {
    '50 words': words.slice(0, 50),
    '200 words': words.slice(0, 200),
    '15 daughters': ['Hij', 'werkt', ...PLACES.map((place) => `bij het ${place}`)],
    '15 adverbs': Array(15).fill('er'),
  };
  for (const [engine, material] of Object.entries(materials)) {
    const trained = await ours.trainTranslator(engine, { languages, ...material });
    const translator = await ours.openTranslator(trained.translator);
    for (const sentence of sentences) translator.translateSentence(sentence);
    for (const [name, input] of Object.entries(inputs)) {
      const seconds = cpuSeconds(() => translator.translateSentence(input.join(' ')));
      print({ work: `${engine}: one sentence of ${name}`, unit: 'ms', ours: 1000 * seconds });
    }
  }
}
