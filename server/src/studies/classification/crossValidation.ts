import { sharedArray } from '../../collections/sharedArray.ts';
import { sumOf } from '../../learning/statistics.ts';
import type { Lab } from '../lab.ts';
import { roomFor } from './ngrams.ts';
import type { Job, Outcome, Problem } from './tasks.ts';

/** Above this, a count of its own in each thread would take too much memory. */
const MOST_NGRAMS_PER_THREAD = 20_000_000;

/** The outcome of each trial of each job. It is the same however many threads there are. */
export async function crossValidate(lab: Lab, jobs: readonly Job[]): Promise<Outcome[][]> {
  const { workers } = lab;
  const largest = Math.max(0, ...jobs.map(({ ngrams }) => roomFor(ngrams)));
  const step = lab.steps(sumOf(jobs, ({ trials }) => trials.length));
  if (jobs.length >= 2 * workers.count && largest <= MOST_NGRAMS_PER_THREAD) {
    return Promise.all(jobs.map((job) => workers.run('classify', job).finally(() => step(job.trials.length))));
  }

  // One job at a time, in one shared space, with its folds spread over the threads.
  const space = { columns: sharedArray(Int32Array, largest), values: sharedArray(Float32Array, largest) };
  const outcomes = jobs.map((): Outcome[] => []);
  for (const [i, job] of jobs.entries()) {
    for (const [weighting, trials] of Map.groupBy(job.trials.entries(), ([, trial]) => trial.weighting)) {
      const { rows, ...sizes } = await workers.run('vectorise', { job, weighting, space });
      for (const [j, { problem }] of trials) {
        const scores = await overFolds(problem, (task) =>
          workers.run('scoreFold', { ...task, rows }).finally(() => step(1 / problem.foldCount)),
        );
        outcomes[i][j] = { ...sizes, scores };
      }
    }
  }
  return outcomes;
}

/** Runs a task for each fold, and gives the scores that they wrote. */
export async function overFolds(
  problem: Problem,
  run: (task: { problem: Problem; fold: number; scores: Float32Array }) => Promise<void>,
): Promise<Float32Array> {
  const scores = sharedArray(Float32Array, problem.labels.length);
  await Promise.all(Array.from({ length: problem.foldCount }, (_, fold) => run({ problem, fold, scores })));
  return scores;
}
