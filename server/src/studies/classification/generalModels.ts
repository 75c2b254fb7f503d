// The classifiers of the experiments that no paper prescribes: one that sees the words, and one blind to topic.
import { type Lab, namelessViewOf, representationsFor, rowsOf } from '../lab.ts';
import type { Design } from './designs.ts';
import type { Problem } from './tasks.ts';

const FEWEST_TEXTS = 3;

export const describeGeneralModels = ({ study: { lengths = [1, 2] } }: Lab): string =>
  `Linear SVMs on the tf-idf of n-grams of length ${lengths.join(', ')}, with proper nouns recoded and the classes weighted alike.`;

/** A job for each representation, with a trial for each problem. */
export function generalJobs(lab: Lab, design: Design, problems: readonly Problem[] = [design.problem]) {
  const { foldCount, folds } = design.problem;
  const weighting = { tfidf: true, knownRows: foldCount === 1 ? folds.indexOf(0) : undefined };
  return representationsFor(lab, ['form', 'mixed']).map((representation) => ({
    representation,
    ngrams: {
      views: [namelessViewOf(lab.corpus.sides[0], representation)],
      lengths: lab.study.lengths ?? [1, 2],
      ...rowsOf(design.fragments),
      fewest: FEWEST_TEXTS,
    },
    trials: problems.map((problem) => ({ weighting, problem: { ...problem, balanced: true } })),
  }));
}
