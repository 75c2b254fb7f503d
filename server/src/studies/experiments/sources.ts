import { confusionOf, proportion } from '../../learning/confusion.ts';
import type { Table } from '../../protocol/study.ts';
import { InputError } from '../../text/inputError.ts';
import { crossValidate } from '../classification/crossValidation.ts';
import { designFor } from '../classification/designs.ts';
import { describeGeneralModels, generalJobs } from '../classification/generalModels.ts';
import { byClass, type Fragment } from '../corpus/fragments.ts';
import type { Lab } from '../lab.ts';
import { estimate, estimateCells, figure, MEASURE_COLUMNS, measureCells, text } from '../tables.ts';

const LEAST_TEXTS = 10;

const languageOf = (fragment: Fragment) => fragment.text.originalLanguage;

/** Tells apart the languages that the translations were made from. */
export async function sources(lab: Lab): Promise<Table[]> {
  const known = [...Map.groupBy(byClass(lab.texts)[1].filter(languageOf), languageOf)];
  const kept = known.filter(([, texts]) => texts.length >= LEAST_TEXTS).sort(([, a], [, b]) => b.length - a.length);
  if (kept.length < 2) {
    throw new InputError(
      `Telling the source language needs ${LEAST_TEXTS} translations from each of two languages, named in a manifest.`,
    );
  }
  const languages = kept.map(([language]) => language as string);
  const rare = known.map(([language]) => language as string).filter((language) => !languages.includes(language));
  if (rare.length > 0) lab.warn(`Too few translations to tell their source, from: ${rare.sort().join(', ')}.`);

  const translations = kept.flatMap(([, texts]) => texts);
  const design = designFor(lab, translations, { design: 'grouped', folds: 10, classOf: languageOf });
  const { fragments, tested } = design;
  const truth = fragments.map(languageOf);
  const problems = languages.map((language) => ({
    ...design.problem,
    labels: Uint8Array.from(truth, (own) => Number(own === language)),
  }));
  const jobs = generalJobs(lab, design, problems);
  const models = (await crossValidate(lab, jobs)).map((outcomes, i) => ({
    name: jobs[i].representation,
    guesses: fragments.map((_, row) => {
      const scores = outcomes.map((outcome) => outcome.scores[row]);
      return languages[scores.indexOf(Math.max(...scores))];
    }),
  }));
  const commonest = { name: `always ${languages[0]}`, guesses: fragments.map(() => languages[0]) };

  return [
    {
      id: 'sources',
      title: 'Telling the source language',
      method: `${design.description} One model a language, and the highest score wins. ${describeGeneralModels(lab)} Percentages, with 95% Wilson intervals.`,
      columns: [text('name', 'Classifier'), estimate('accuracy', 'Accuracy')],
      rows: [...models, commonest].map(({ name, guesses }) => {
        const right = tested.filter((row) => guesses[row] === truth[row]).length;
        return { name, ...estimateCells('accuracy', proportion(right, tested.length)) };
      }),
    },
    {
      id: 'sourceLanguages',
      title: 'Each source language',
      method: 'The last columns count the texts that were taken for each language.',
      columns: [
        text('name', 'Classifier'),
        text('source', 'Source'),
        ...MEASURE_COLUMNS.slice(1),
        ...languages.map((language) => figure(`as-${language}`, language)),
      ],
      rows: models.flatMap(({ name, guesses }) =>
        languages.map((source) => {
          const isOwn = (row: number) => truth[row] === source;
          const takenFor = (language: string) => tested.filter((row) => isOwn(row) && guesses[row] === language).length;
          return {
            ...{ name, source, ...measureCells(confusionOf(tested, isOwn, (row) => guesses[row] === source)) },
            ...Object.fromEntries(languages.map((language) => [`as-${language}`, takenFor(language)])),
          };
        }),
      ),
    },
  ];
}
