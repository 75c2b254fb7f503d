// The classifiers of Baroni and Bernardini (2006), section 5, and the ways to combine them.
import { seededRandom } from '../../learning/random.ts';
import { type StudyRepresentation, WEIGHTINGS } from '../../protocol/study.ts';
import { type Lab, namelessViewOf, representationsFor, rowsOf } from '../lab.ts';
import { crossValidate, overFolds } from './crossValidation.ts';
import { type Design, designFor } from './designs.ts';
import { inBlocks, type Opinion } from './stacking.ts';
import type { Outcome } from './tasks.ts';
import type { Weighting } from './vectors.ts';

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

export function majorityVoting(members: readonly Float32Array[], seed: number) {
  const random = seededRandom(seed);
  return (row: number) =>
    (2 * members.filter((scores) => scores[row] > 0).length - members.length || random() - 0.5) > 0;
}
