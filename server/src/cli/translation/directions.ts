import { counted } from '../../protocol/wording.ts';
import { languagesOf } from '../../storage/studies/corpusLanguages.ts';
import { readCorpusTexts } from '../../storage/studies/corpusTexts.ts';
import {
  BALANCED,
  type DirectionStudy,
  MIXED,
  MIXTURES,
  type StudySizes,
  studyDirections,
} from '../../storage/translator/directionStudy.ts';
import { InputError } from '../../text/inputError.ts';
import { printLines } from '../output.ts';
import { withProgressBar } from '../progress.ts';
import { corpusOf, type StudyOptions } from '../studies/options.ts';
import { table } from '../tables.ts';

export async function printDirectionStudy(options: StudyOptions & StudySizes): Promise<void> {
  const corpus = corpusOf(options);
  if (!corpus) throw new InputError('Give the corpus with --manifest or --bilingual.');
  const testCorpus = corpusOf({ manifest: options.testManifest, bilingual: options.testBilingual });
  const corpora = { language: options.lang, otherLanguage: options.otherLang, corpus, testCorpus };
  const [source, target] = languagesOf(corpora);
  if (!target) throw new InputError('--lang and --other-lang must be language tags, such as "en" and "fr".');
  const texts = readCorpusTexts(corpora, process.cwd(), console.error);
  const study = await withProgressBar('Training', (onProgress) =>
    studyDirections(texts, { source, target }, options, onProgress),
  );
  await printLines(options.format === 'json' ? [JSON.stringify(study, undefined, 2)] : describe(study));
}

const SIGNIFICANT = 0.05;

function describe({ training, test, scores, accuracies }: DirectionStudy): string[] {
  const directions = Object.keys(accuracies);
  const testSets = Object.keys(test);
  const cell = (system: string, testSet: string, direction: string) => {
    const score = scores.find((it) => it.system === system && it.testSet === testSet && it.direction === direction);
    return `${score?.bleu.toFixed(2)}${(score?.p ?? 1) < SIGNIFICANT ? '*' : ''}`;
  };
  const columns = testSets.flatMap((testSet) => directions.map((direction) => ({ testSet, direction })));
  const combined = ['', BALANCED].flatMap((suffix) =>
    [...testSets, ...Object.values(MIXTURES)].map((name) => name + suffix),
  );
  return [
    `BLEU by training set and test set (${testSets.map((name) => `${name}: ${counted(test[name], 'pair')}`).join('; ')})`,
    '',
    ...table(
      ['Train', 'Pairs', ...columns.map(({ testSet, direction }) => `${testSet} ${direction}`)],
      Object.entries(training).map(([system, pairs]) => [
        system,
        pairs,
        ...columns.map((it) => cell(system, it.testSet, it.direction)),
      ]),
    ),
    'BLEU on the whole test set, where the classifier (SVM) or the true label (ref) picks the model',
    '',
    ...table(
      ['System', ...directions],
      combined.map((system) => [system, ...directions.map((it) => cell(system, MIXED, it))]),
    ),
    `* differs from ${MIXED} (or ${MIXED}${BALANCED}) at p < ${SIGNIFICANT}. ${BALANCED}: as many pairs of each direction.`,
    `The classifier's accuracy: ${directions.map((it) => `${accuracies[it].toFixed(1)}% for ${it}`).join(', ')}.`,
  ];
}
