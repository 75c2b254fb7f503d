// The detector's combiner under cross-validation. It must not learn from the scores of the other folds as they are:
// their models saw the tested fold's labels, which is worth four points on classes that do not differ at all.
import { trainCombiner } from '../../detection/training/combiner.ts';
import { seededRandom } from '../../learning/random.ts';
import { mean, sumOf } from '../../learning/statistics.ts';
import type { Problem } from './tasks.ts';

/** A classifier's scores under a problem, and under its `inBlocks`. */
export interface Opinion {
  readonly scores: Float32Array;
  readonly blockScores: Float32Array;
}

const FOLDS_IN_BLOCK = 4;

const blockCount = ({ foldCount }: Problem): number => Math.max(2, Math.round(foldCount / FOLDS_IN_BLOCK));

/** Leaves out several folds at once, so that each has neighbours that were scored without it. */
export function inBlocks(problem: Problem): Problem {
  const foldCount = blockCount(problem);
  return { ...problem, foldCount, folds: problem.folds.map((fold) => (fold < 0 ? fold : fold % foldCount)) };
}

/** Learns weights and a threshold from the other folds of the block. A fold alone in its block gets the plain mean. */
export function combineFold(task: {
  opinions: readonly Opinion[];
  problem: Problem;
  fold: number;
  scores: Float32Array;
}): void {
  const { opinions, problem, fold, scores } = task;
  const { labels, folds, seed } = problem;
  const blocks = inBlocks(problem).folds;
  const known = [...labels.keys()].filter((row) => blocks[row] === fold % blockCount(problem) && folds[row] !== fold);
  const examples = known.map((row) => ({
    genre: 'general' as const,
    source: '',
    translated: labels[row] === 1,
    scores: opinions.map(({ blockScores }) => blockScores[row]),
  }));
  const votes =
    known.length > 0 ? trainCombiner(examples, seededRandom(seed)) : opinions.map(() => 1 / opinions.length);
  const combined = (kind: keyof Opinion, row: number) => sumOf(votes.keys(), (i) => votes[i] * opinions[i][kind][row]);
  const centreOf = (label: number) =>
    mean(known.filter((row) => labels[row] === label).map((row) => combined('blockScores', row)));
  const threshold = known.length > 0 ? (centreOf(0) + centreOf(1)) / 2 : 0;
  for (const row of labels.keys()) if (folds[row] === fold) scores[row] = combined('scores', row) - threshold;
}
