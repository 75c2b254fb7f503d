// Kurokawa, Goutte and Isabelle (2009), sections 4.1 and 4.2.
import { seededRandom } from '../../learning/random.ts';
import { type Row, type StudyRepresentation, type Table, UNITS, WEIGHTINGS } from '../../protocol/study.ts';
import { InputError } from '../../text/inputError.ts';
import { crossValidate } from '../classification/crossValidation.ts';
import { designFor } from '../classification/designs.ts';
import { piecesOf, subsampled, wordsIn } from '../corpus/fragments.ts';
import { type Lab, representationsFor, rowsOf, viewOf } from '../lab.ts';
import {
  accuracyByLengthChart,
  baselineRows,
  distributionChart,
  figure,
  MEASURE_COLUMNS,
  MEASURES_METHOD,
  REPRESENTATIONS_METHOD,
  scoreCells,
  text,
} from '../tables.ts';

type Unit = (typeof UNITS)[number];

const FEWEST_FRAGMENTS = 10;

/** The lengths that the paper tries. */
const LENGTHS: Record<Unit, Record<StudyRepresentation, number[]>> = {
  blocks: { form: [1, 2, 3], lemma: [1, 2, 3], pos: [1, 2, 3, 4, 5], mixed: [1, 2, 3, 4, 5] },
  sentences: { form: [2, 3], lemma: [2, 3], pos: [3, 4, 5], mixed: [4, 5] },
};

function sidesToTry({ study, corpus: { sides } }: Lab) {
  const choices = sides.map((side) => ({ name: side.language, sides: [side] }));
  if (sides.length > 1) choices.push({ name: 'both', sides: [...sides] });
  return (study.sides ?? choices.map(({ name }) => name)).map((wanted) => {
    const choice = choices.find(({ name }) => name === wanted);
    if (choice) return choice;
    throw new InputError(`There is no side “${wanted}”. The sides are ${choices.map(({ name }) => name).join(', ')}.`);
  });
}

function plan(lab: Lab, unit: Unit) {
  const { study, corpus, texts, seed } = lab;
  const sentences = () => piecesOf(texts).filter((piece) => wordsIn(corpus, piece) > 0);
  const fragments = unit === 'blocks' ? texts : subsampled(sentences(), study.ratio ?? 1, seededRandom(seed));
  const design = designFor(lab, fragments, { design: 'grouped', folds: 10, noun: unit.slice(0, -1) });
  const weightings = study.weightings ?? (unit === 'blocks' ? WEIGHTINGS : ['tfidf']);
  const trials = weightings.map((name) => ({ problem: design.problem, weighting: { tfidf: name === 'tfidf' } }));
  const rows = rowsOf(design.fragments);
  const jobs = sidesToTry(lab).flatMap(({ name, sides }) =>
    representationsFor(lab, undefined, sides).flatMap((representation) => {
      const views = sides.map((side) => viewOf(side, representation));
      return (study.lengths ?? LENGTHS[unit][representation]).map((n) => ({
        about: { side: name, representation, n },
        ngrams: { views, lengths: [n], ...rows, fewest: FEWEST_FRAGMENTS },
        trials,
      }));
    }),
  );
  return { unit, design, weightings, jobs };
}

const ABOUT = [text('side', 'Side'), text('representation', 'Representation'), figure('n', 'n')];

export async function kurokawa(lab: Lab): Promise<Table[]> {
  const plans = (lab.study.units ?? UNITS).map((unit) => plan(lab, unit));
  const outcomes = await crossValidate(
    lab,
    plans.flatMap(({ jobs }) => jobs),
  );
  return plans.flatMap(({ unit, design, weightings, jobs }): Table[] => {
    const ofUnit = outcomes.splice(0, jobs.length);
    const results = ofUnit.flatMap((trials, job) =>
      trials.map(({ scores }, i) => {
        const row: Row = { ...jobs[job].about, weighting: weightings[i], ...scoreCells(design, scores) };
        return { row, scores };
      }),
    );
    const rows = results.map(({ row }) => row);
    const best = results.reduce((a, b) => (Number(b.row.accuracy) > Number(a.row.accuracy) ? b : a));
    const { side, representation, n } = best.row;
    const baselines = baselineRows(design).map(({ name, ...cells }) => ({ representation: name, ...cells }));
    return [
      {
        id: unit,
        title: `Direction of ${unit}`,
        method: `After Kurokawa, Goutte and Isabelle (2009). ${design.description} ${REPRESENTATIONS_METHOD} Linear SVMs with squared hinge loss and C = ${design.problem.cost}, on vectors of length 1. A positive is a text whose “${lab.study.language}” side is the translation. ${MEASURES_METHOD}`,
        columns: [...ABOUT, text('weighting', 'Weighting'), ...MEASURE_COLUMNS],
        rows: [...rows, ...baselines],
        charts: [
          ...[...Map.groupBy(rows, (row) => row.side)].flatMap(([name, ofSide]) =>
            accuracyByLengthChart(`Accuracy on ${unit}: ${name}`, ofSide),
          ),
          ...distributionChart(`Scores of ${unit}: ${side}, ${representation} ${n}`, design, best.scores),
        ],
      },
      {
        id: `${unit}Ngrams`,
        title: `N-grams of the ${unit}`,
        method: `An n-gram is used if it occurs in at least ${FEWEST_FRAGMENTS} ${unit}.`,
        columns: [...ABOUT, figure('used', 'Used'), figure('total', 'Total'), figure('share', '% used', 2)],
        rows: ofUnit.map(([{ features, distinct }], job) => ({
          ...jobs[job].about,
          ...{ used: features, total: distinct, share: (100 * features) / (distinct || 1) },
        })),
      },
    ];
  });
}
