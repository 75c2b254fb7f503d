// The work that a study gives to threads. Each task is a function of its input alone.
import { decide, type Example, trainLinearSvm } from '../../learning/linearSvm.ts';
import { seededRandom } from '../../learning/random.ts';
import type { SparseRows } from '../../learning/sparseRows.ts';
import { countNgrams, type Ngrams, placesOf } from './ngrams.ts';
import { combineFold } from './stacking.ts';
import { type Space, type Vectors, type Weighting, weigh } from './vectors.ts';

/** A cross-validation over rows. */
export interface Problem {
  /** 1 for the positive class, else 0. */
  readonly labels: Uint8Array;
  /** The fold that leaves each row out; -1 for a row that is always trained on. */
  readonly folds: Int16Array;
  readonly foldCount: number;
  readonly cost: number;
  readonly hinge?: boolean;
  /** Makes the errors on each class cost the same in all. */
  readonly balanced?: boolean;
  readonly seed: number;
}

export interface Trial {
  readonly weighting: Weighting;
  readonly problem: Problem;
}

/** Trials on one count of n-grams. */
export interface Job {
  readonly ngrams: Ngrams;
  readonly trials: readonly Trial[];
  /** By type: the n-grams that hold one are those that a weighting's `removal` drops. */
  readonly members?: Uint8Array;
}

export interface Outcome extends Pick<Vectors, 'features' | 'removed'> {
  /** For each row, its score from the model that left it out; above 0 is positive. */
  readonly scores: Float32Array;
  /** The n-grams before any was dropped. */
  readonly distinct: number;
}

function count({ ngrams, members }: Job, space?: Space) {
  const { rows, keys, distinct } = countNgrams(ngrams, space);
  const [{ tokens }] = ngrams.views;
  const marked =
    members &&
    Uint8Array.from(placesOf(ngrams, keys), (at) =>
      Number(tokens.subarray(at, at + ngrams.lengths[0]).some((type) => members[type])),
    );
  return { counts: rows, distinct, marked };
}

function classify(job: Job): Outcome[] {
  const { counts, distinct, marked } = count(job);
  const space = { columns: new Int32Array(counts.columns.length), values: new Float32Array(counts.columns.length) };
  return job.trials.map(({ weighting, problem }) => {
    const { rows, features, removed } = weigh(counts, weighting, space, marked);
    const scores = new Float32Array(problem.labels.length);
    for (let fold = 0; fold < problem.foldCount; fold++) scoreFold({ rows, problem, fold, scores });
    return { features, removed, distinct, scores };
  });
}

function vectorise({ job, weighting, space }: { job: Job; weighting: Weighting; space: Space }) {
  const { counts, distinct, marked } = count(job, space);
  const { rows, features, removed } = weigh(counts, weighting, space, marked);
  return { rows, features, removed, distinct };
}

/** Writes the scores of the rows that the fold leaves out. */
function scoreFold(task: { rows: SparseRows; problem: Problem; fold: number; scores: Float32Array }): void {
  const { rows, problem, fold, scores } = task;
  const { folds, hinge, seed } = problem;
  const options = { random: seededRandom(seed), hinge, accelerated: true };
  const model = trainLinearSvm(rows, examplesOutside(fold, problem), options);
  for (let row = folds.indexOf(fold); row >= 0; row = folds.indexOf(fold, row + 1)) {
    scores[row] = decide(model, rows, row);
  }
}

function examplesOutside(fold: number, { labels, folds, cost, balanced }: Problem): Example[] {
  const sizes = [0, 0];
  for (let row = 0; row < labels.length; row++) if (folds[row] !== fold) sizes[labels[row]]++;
  const costs = sizes.map((size) => (balanced ? (cost * (sizes[0] + sizes[1])) / (2 * size) : cost));
  const examples: Example[] = [];
  for (let row = 0; row < labels.length; row++) {
    if (folds[row] !== fold) examples.push({ row, label: labels[row] ? 1 : -1, cost: costs[labels[row]] });
  }
  return examples;
}

export const STUDY_TASKS = { classify, vectorise, scoreFold, combineFold };

export interface Workers<Tasks extends Record<string, (input: never) => unknown> = typeof STUDY_TASKS> {
  readonly count: number;
  run<Name extends keyof Tasks>(name: Name, input: Parameters<Tasks[Name]>[0]): Promise<ReturnType<Tasks[Name]>>;
}
