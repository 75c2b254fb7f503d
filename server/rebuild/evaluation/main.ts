// Measures verdicts and findings: `npm run evaluate -- sources|genres|dev|test|lengths [LANGUAGE...]`. See docs/accuracy.md.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { trainStyle } from '../../src/analysis/trainStyle.ts';
import { foldsBySource, type Label, type Sample, sourceOf } from '../../src/detection/training/samples.ts';
import { seededRandom } from '../../src/learning/random.ts';
import { loadTagger } from '../../src/storage/models/grammarModels.ts';
import { CORPORA, LANGUAGES, labelledFile } from '../corpora.ts';
import { labelledTexts, TRAINING_GENRES } from '../labelledTexts.ts';
import { styleMaterial } from '../steps/styles.ts';
import { analyserWith, checkPieces, measuresOf, type Outcome, piecesOf } from './outcomes.ts';

const PIECE_WORDS = 1000;
const FOLDS = 3;
const MEASURES = Object.keys(measuresOf([]));
type Measures = ReturnType<typeof measuresOf>;
const LENGTHS = [1, 100, 300, 1000, 3500];

const printRow = (...cells: (string | number)[]): void =>
  console.log(
    `| ${cells.map((cell) => (typeof cell === 'string' ? cell : Number.isNaN(cell) ? '' : cell.toFixed(1))).join(' | ')} |`,
  );

function printHeader(...names: string[]): void {
  printRow('Language', 'Genre', ...names);
  console.log(`|---|---|${'--:|'.repeat(names.length)}`);
}

/** Trains without the texts that `isLeftOut` picks, and checks those of each genre. */
function leavingOut(
  language: string,
  material: ReturnType<typeof styleMaterial>,
  isLeftOut: (label: Label) => boolean,
) {
  const samples = material.samples.filter((sample) => !isLeftOut(sample));
  const analyser = analyserWith(trainStyle({ ...material, samples }, loadTagger(language).tags, seededRandom(1)));
  return TRAINING_GENRES.map((genre): Outcome[] => {
    const texts = labelledTexts(genre, language, 'train').filter(isLeftOut);
    return checkPieces(piecesOf(texts, PIECE_WORDS, language), analyser, language);
  });
}

function crossValidate(languages: string[], roundsOf: (samples: readonly Sample[]) => ((label: Label) => boolean)[]) {
  printHeader(...MEASURES);
  for (const language of languages) {
    const material = styleMaterial(language);
    const rounds = roundsOf(material.samples).map((isLeftOut) => leavingOut(language, material, isLeftOut));
    TRAINING_GENRES.forEach((genre, i) => {
      printRow(language, genre, ...Object.values(measuresOf(rounds.flatMap((round) => round[i]))));
    });
  }
}

/** Prints a row for each file of a split, checked with the bundled models in pieces of the lengths that `cellsOf` asks for. */
function report(
  split: string,
  languages: string[],
  names: string[],
  cellsOf: (measure: (words: number) => Measures) => number[],
): void {
  printHeader(...names);
  const analyser = analyserWith();
  for (const language of languages) {
    for (const corpus of ['parliament', 'technical', 'news', 'literature', 'machine']) {
      if (!existsSync(join(CORPORA, labelledFile(corpus, language, split)))) continue;
      const texts = labelledTexts(corpus, language, split);
      const cells = cellsOf((words) => measuresOf(checkPieces(piecesOf(texts, words, language), analyser, language)));
      if (!cells.every(Number.isNaN)) printRow(language, corpus, ...cells);
    }
  }
}

const allMeasures = (measure: (words: number) => Measures) => Object.values(measure(PIECE_WORDS));

const DESIGNS: Record<string, (languages: string[]) => void> = {
  sources: (languages) =>
    crossValidate(languages, (samples) => {
      const folds = new Map(foldsBySource(samples, FOLDS).map((fold, i) => [sourceOf(samples[i]), fold]));
      return Array.from({ length: FOLDS }, (_, fold) => (label) => folds.get(sourceOf(label)) === fold);
    }),

  genres: (languages) =>
    crossValidate(languages, () => TRAINING_GENRES.map((genre) => (label) => label.genre === genre)),

  dev: (languages) => report('dev', languages, MEASURES, allMeasures),

  // These two read the test files: they are for reporting, never for choosing.
  test: (languages) => report('test', languages, MEASURES, allMeasures),

  lengths: (languages) =>
    report(
      'test',
      languages,
      LENGTHS.map((words) => (words === 1 ? 'Sentence' : words.toLocaleString('en'))),
      (measure) => LENGTHS.map((words) => measure(words).accuracy),
    ),
};

const [design, ...languages] = process.argv.slice(2);
if (Object.hasOwn(DESIGNS, design)) {
  DESIGNS[design](languages.length > 0 ? languages : LANGUAGES);
} else {
  console.error(`Name one of: ${Object.keys(DESIGNS).join(', ')}.`);
  process.exitCode = 2;
}
