import SVM from 'ml-svm';
import { type Random, shuffle } from '../../learning/random.ts';
import { mean, quantile, sumOf, variance } from '../../learning/statistics.ts';
import type { Label } from './samples.ts';

/** The single classifiers' scores per word on a sample that they were not trained on. */
export interface Opinions extends Label {
  readonly scores: readonly number[];
}

// ml-svm builds a full kernel matrix and can diverge on a large noisy set, so it gets many small draws.
const DRAWS = 61;
const DRAWN_PER_STRATUM = 25;
const COST = 0.5;

/** The weight of each classifier; they add up to 1. */
export function trainCombiner(opinions: readonly Opinions[], random: Random): number[] {
  const strata = [...Map.groupBy(opinions, (opinion) => opinion.genre).values()].flatMap(centredStrata);
  const spread = Math.sqrt(variance(strata.flat().flatMap(({ scores }) => scores)));
  const draws = Array.from({ length: DRAWS }, () => {
    const drawn = strata.flatMap((stratum) => shuffle(stratum, random).slice(0, DRAWN_PER_STRATUM));
    // Whitening divides by zero on a constant column.
    const svm = new SVM({ C: COST, tol: 0.01, maxPasses: 3, whitening: false, random });
    svm.train(
      drawn.map(({ scores }) => scores.map((score) => score / spread)),
      drawn.map(({ translated }) => (translated ? 1 : -1)),
    );
    return svm.W;
  });
  // A negative weight would only exploit how two classifiers err together on these sources.
  const weights = draws[0].map((_, i) =>
    Math.max(
      quantile(
        draws.map((draw) => draw[i]),
        0.5,
      ),
      1e-6,
    ),
  );
  return weights.map((weight) => weight / sumOf(weights, Number));
}

/** A genre's two classes, centred on the middle between them: thresholds are the calibration's job. */
function centredStrata(genre: readonly Opinions[]): Opinions[][] {
  const sides = [...Map.groupBy(genre, (opinion) => opinion.translated).values()];
  const middles = genre[0].scores.map((_, i) => mean(sides.map((side) => mean(side.map(({ scores }) => scores[i])))));
  return sides.map((side) =>
    side.map((opinion) => ({ ...opinion, scores: opinion.scores.map((score, i) => score - middles[i]) })),
  );
}
