import { type Corpus, onBothSides } from '../../src/alignment/corpus.ts';
import { type Dictionary, dictionaryOf } from '../../src/alignment/dictionaries/dictionary.ts';
import { forEachPair } from '../../src/alignment/words/pairTable.ts';
import type { Evidence } from '../../src/alignment/words/statistics.ts';
import { bundledDictionaryPath, writeDictionary } from '../../src/storage/alignment/dictionaries.ts';
import { learnFrom } from '../../src/storage/alignment/dictionaryBuilding.ts';
import { isWordForm } from '../../src/text/typography.ts';
import { labelledFile, MODEL_LICENCE, parallelTexts } from '../corpora.ts';

const PAIRS = ['en-it', 'en-fr', 'en-de', 'en-es', 'en-pt', 'en-nl', 'nl-fr'];

const CREDITS = [
  'Europarl: Koehn 2005; European Parliament',
  'Tatoeba: its contributors, CC BY 2.0 FR',
  'GNOME help: its contributors and translators, CC BY 3.0',
];
const PYTHON_CREDIT = 'Python documentation: its contributors, and its Portuguese translators (CC0)';

/** These keep a file near 1 MB. */
const MOST_PAIRS = 130_000;
const LEAST_OCCURRENCES = 2;
const LEAST_COUNT = 0.5;
const SIGNIFICANT_BITS = 7;

export async function rebuildDictionaries(languages: readonly string[]): Promise<void> {
  for (const pair of PAIRS) {
    const [source, target] = pair.split('-');
    if (!languages.includes(source === 'en' ? target : source)) continue;
    const files = trainingFiles(pair, target);
    const texts = files.flatMap((file) => parallelTexts(file, source, target));
    const { corpus, alignment } = await learnFrom(
      { languages: { source, target }, pairs: () => texts },
      { bundled: false },
    );
    const credits = pair === 'en-pt' ? [...CREDITS, PYTHON_CREDIT] : CREDITS;
    const provenance = { trainedOn: files, credits, licence: MODEL_LICENCE };
    writeDictionary(bundledDictionaryPath(source, target), compact(corpus, alignment.counts()), provenance);
  }
}

const trainingFiles = (pair: string, target: string): string[] => [
  pair === 'nl-fr' ? 'parallel/parliament-tokenized.nl-fr.tsv.gz' : labelledFile('parliament', target, 'train'),
  `parallel/tatoeba.${pair}.train.tsv.gz`,
  `parallel/gnome-help.${pair}.tsv.gz`,
  ...(pair === 'en-pt' ? ['parallel/python-docs.en-pt.tsv.gz'] : []),
];

/** Keeps the pairs that are both frequent and probable, with counts rounded so that they compress. */
function compact(corpus: Corpus, counts: Evidence): Dictionary {
  const isUseful = onBothSides((name) =>
    corpus[name].words.map(
      (word, id) => counts[name].occurrences[id] >= LEAST_OCCURRENCES && (isWordForm(word) || word.length <= 2),
    ),
  );
  const worthOf = (row: number, column: number, count: number) =>
    isUseful.source[row] && isUseful.target[column] && count >= LEAST_COUNT
      ? count * Math.sqrt(count / Math.min(counts.source.linked[row], counts.target.linked[column]))
      : 0;
  const worths: number[] = [];
  forEachPair(counts.pairs, (...pair) => worths.push(worthOf(...pair)));
  const cutOff = worths.sort((a, b) => b - a)[MOST_PAIRS] ?? 0;
  const keepsPair = (row: number, column: number, count: number) => worthOf(row, column, count) > cutOff;
  const kept = onBothSides(() => new Set<number>());
  forEachPair(counts.pairs, (row, column, count) => {
    if (!keepsPair(row, column, count)) return;
    kept.source.add(row);
    kept.target.add(column);
  });
  const dictionary = dictionaryOf('probabilistic', corpus, counts, {
    keepsPair,
    keepsWord: (name, id) => kept[name].has(id),
  });
  for (const values of [dictionary.pairs.counts, dictionary.source.linked, dictionary.target.linked]) {
    values.set(values.map(rounded));
  }
  return dictionary;
}

function rounded(value: number): number {
  const step = 2 ** (Math.ceil(Math.log2(value)) - SIGNIFICANT_BITS);
  return Math.round(value / step) * step;
}
