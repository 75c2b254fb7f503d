// Baroni and Bernardini (2006), sections 5, 6.1 and 6.2.
import { seededRandom } from '../../learning/random.ts';
import type { Row, StudyRepresentation, Table } from '../../protocol/study.ts';
import { WEIGHTINGS } from '../../protocol/study.ts';
import { crossValidate, overFolds } from '../classification/crossValidation.ts';
import { type Design, designFor } from '../classification/designs.ts';
import { inBlocks, type Opinion } from '../classification/stacking.ts';
import type { Outcome } from '../classification/tasks.ts';
import type { Weighting } from '../classification/vectors.ts';
import { dotChart } from '../export/charts.ts';
import { type Lab, namelessViewOf, representationsFor, rowsOf } from '../lab.ts';
import {
  accuracyByLengthChart,
  baselineRows,
  confusionIn,
  descending,
  distributionChart,
  figure,
  MEASURE_COLUMNS,
  MEASURES_METHOD,
  measureCells,
  REPRESENTATIONS_METHOD,
  scoreCells,
  text,
} from '../tables.ts';

export const FEWEST_TEXTS = 3;
export const PAPER_WEIGHTINGS: Record<(typeof WEIGHTINGS)[number], Weighting> = {
  counts: { tfidf: false, mostShare: 0.5 },
  tfidf: { tfidf: true },
};

/** Table 3, in its order. */
export const COMBINATIONS: readonly (readonly string[])[] = [
  ['form 1'],
  ['form 1 tfidf'],
  ['lemma 1 tfidf', 'mixed 1'],
  ['lemma 1 tfidf', 'mixed 1 tfidf'],
].flatMap((unigrams) =>
  [
    ['form 2', 'pos 2'],
    ['lemma 2', 'mixed 2'],
    ['lemma 2', 'pos 2'],
  ].flatMap((bigrams) => ['pos 3', 'mixed 3'].map((trigram) => [...unigrams, ...bigrams, trigram])),
);

export const PAPERS_BEST = COMBINATIONS[21 - 1];

interface Classifier extends Outcome, Opinion {
  readonly name: string;
  readonly representation: StudyRepresentation;
  readonly n: number;
  readonly weighting: string;
}

export interface Ensemble {
  readonly design: Design;
  readonly classifiers: readonly Classifier[];
  /** The scores of our own combiner. */
  readonly combined: Float32Array;
}

export function paperDesign(lab: Lab): Design {
  const design = designFor(lab, lab.texts, { design: 'sections', folds: 16 });
  return { ...design, problem: { ...design.problem, hinge: true } };
}

const ensembles = new WeakMap<Lab, Promise<Ensemble>>();

/** Trained once for all the experiments of a run. */
export function ensembleOf(lab: Lab): Promise<Ensemble> {
  if (!ensembles.has(lab)) ensembles.set(lab, trainEnsemble(lab));
  return ensembles.get(lab) as Promise<Ensemble>;
}

async function trainEnsemble(lab: Lab): Promise<Ensemble> {
  const { lengths = [1, 2, 3], weightings = WEIGHTINGS } = lab.study;
  const design = paperDesign(lab);
  const { problem } = design;
  const trials = [problem, inBlocks(problem)].flatMap((each) =>
    weightings.map((name) => ({ problem: each, weighting: PAPER_WEIGHTINGS[name] })),
  );
  const jobs = representationsFor(lab).flatMap((representation) => {
    const common = { views: [namelessViewOf(lab.corpus.sides[0], representation)], ...rowsOf(design.fragments) };
    return lengths.map((n) => ({ representation, trials, ngrams: { ...common, lengths: [n], fewest: FEWEST_TEXTS } }));
  });
  const classifiers = (await crossValidate(lab, jobs)).flatMap((outcomes, job) =>
    weightings.map((weighting, trial) => {
      const { representation, ngrams } = jobs[job];
      const [n] = ngrams.lengths;
      const name = `${representation} ${n}${weighting === 'tfidf' ? ' tfidf' : ''}`;
      return {
        ...outcomes[trial],
        blockScores: outcomes[weightings.length + trial].scores,
        name,
        representation,
        n,
        weighting,
      };
    }),
  );
  const combined = await overFolds(problem, (task) =>
    lab.workers.run('combineFold', { ...task, opinions: classifiers }),
  );
  return { design, classifiers, combined };
}

/** The classifiers' scores; undefined where the study lacks one of them. */
export function scoresOf({ classifiers }: Ensemble, names: readonly string[]): Float32Array[] | undefined {
  const members = classifiers.filter(({ name }) => names.includes(name));
  return members.length === names.length ? members.map(({ scores }) => scores) : undefined;
}

export const recallMaximising = (members: readonly Float32Array[]) => (row: number) =>
  members.some((scores) => scores[row] > 0);

function majorityVoting(members: readonly Float32Array[], seed: number) {
  const random = seededRandom(seed);
  return (row: number) =>
    (2 * members.filter((scores) => scores[row] > 0).length - members.length || random() - 0.5) > 0;
}

function combinationRows(ensemble: Ensemble, seed: number): Row[] {
  const { design, classifiers, combined } = ensemble;
  const without = (representation: string) => PAPERS_BEST.filter((name) => !name.startsWith(representation));
  const sets: [string, readonly string[]][] = [
    ...COMBINATIONS.map((names, i): [string, readonly string[]] => [`${i + 1}`, names]),
    ['21 without lemma', without('lemma')],
    ['21 without mixed', without('mixed')],
    ['all', classifiers.map(({ name }) => name)],
  ];
  const rows = sets.flatMap(([id, names]) => {
    const scores = scoresOf(ensemble, names);
    if (!scores) return [];
    const rules = { 'recall maximisation': recallMaximising(scores), 'majority voting': majorityVoting(scores, seed) };
    const members = id === 'all' ? 'all' : names.join(', ');
    return Object.entries(rules).map(([rule, judge]) => ({
      name: `${id}, ${rule}`,
      ...measureCells(confusionIn(design, judge)),
      members,
    }));
  });
  return descending([{ name: 'all, trained combiner', ...scoreCells(design, combined), members: 'all' }, ...rows], 'f');
}

const CHARTED_COMBINATIONS = 12;

export async function baroni(lab: Lab): Promise<Table[]> {
  const ensemble = await ensembleOf(lab);
  const { design, classifiers, combined } = ensemble;
  const singles = classifiers.map(({ name, representation, n, weighting, features, scores }) => ({
    ...{ name, ...scoreCells(design, scores) },
    ...{ representation, n, weighting, features },
  }));
  const combinations = combinationRows(ensemble, lab.seed);
  const dots = descending(combinations, 'accuracy')
    .slice(0, CHARTED_COMBINATIONS)
    .map((row) => ({
      label: `${row.name}`,
      value: Number(row.accuracy),
      span: [Number(row.accuracyLow), Number(row.accuracyHigh)] as const,
    }));
  return [
    {
      id: 'classifiers',
      title: 'Single classifiers',
      method: `After Baroni and Bernardini (2006). ${design.description} ${REPRESENTATIONS_METHOD} Linear SVMs with hinge loss and C = ${design.problem.cost}, on vectors of length 1 with proper nouns recoded. N-grams in fewer than ${FEWEST_TEXTS} texts are dropped, and without tf-idf also those in more than half. ${MEASURES_METHOD}`,
      columns: [text('name', 'Classifier'), ...MEASURE_COLUMNS, figure('features', 'N-grams')],
      rows: descending(singles, 'f'),
      charts: accuracyByLengthChart('Accuracy by representation and n', singles),
    },
    {
      id: 'combinations',
      title: 'Combinations',
      method:
        'Numbered as in Table 3 of Baroni and Bernardini (2006). Recall maximisation calls a text translated if any member does; majority voting breaks ties at random. The trained combiner learns a weight for each classifier, and a threshold, from other folds, as scored by models that never saw the tested one.',
      columns: [text('name', 'Combination'), ...MEASURE_COLUMNS, text('members', 'Members')],
      rows: combinations,
      charts: [
        ...dotChart({ title: 'The best combinations', x: 'Accuracy, %, with its 95% interval' }, dots),
        ...distributionChart('Scores of the trained combiner', design, combined),
      ],
    },
    {
      id: 'baselines',
      title: 'Trivial baselines',
      method: 'On the same tested texts.',
      columns: [text('name', 'Baseline'), ...MEASURE_COLUMNS],
      rows: baselineRows(design),
    },
  ];
}
