import { groupBy } from '../../learning/groupBy.ts';
import { mean, sumOf } from '../../learning/statistics.ts';
import type { Genre } from '../../protocol/findings.ts';
import type { Calibration } from '../calibration.ts';
import type { ByGenre } from '../detector.ts';
import { type Sample, sourceOf, wordShares } from './samples.ts';

/** A sample with its score per word, from a model that never saw its source. */
export interface Scored {
  readonly sample: Sample;
  readonly score: number;
}

/** How the scores of one class lie. */
export interface Spread {
  readonly centre: number;
  readonly sourceVariance: number;
  readonly wordVariance: number;
}

/** Takes the samples of one stratum, in order. */
export function spreadOf(scored: readonly Scored[]): Spread {
  const shares = wordShares(scored.map(({ sample }) => sample)).map((share, i) => share * scored[i].sample.words);
  const weighted = (value: (item: Scored) => number) => sumOf(scored.keys(), (i) => shares[i] * value(scored[i]));
  const centre = weighted(({ score }) => score);
  // Neighbouring samples share author and topic, so chance alone sets them apart.
  const differences = [...groupBy(scored, ({ sample }) => sourceOf(sample)).values()].flatMap((source) =>
    source
      .slice(1)
      .map((next, i) => (next.score - source[i].score) ** 2 / (1 / next.sample.words + 1 / source[i].sample.words)),
  );
  const wordVariance = mean(differences);
  const total = weighted(({ score }) => (score - centre) ** 2);
  const sourceVariance = Math.max(total - weighted(({ sample }) => wordVariance / sample.words), total / 20);
  // The centre itself is in doubt where the sources are few.
  const sources = new Set(scored.map(({ sample }) => sample.source)).size;
  return { centre, wordVariance, sourceVariance: (sourceVariance * (sources + 1)) / Math.max(sources - 1, 1) };
}

export const calibrationOf = (original: Spread, translated: Spread): Calibration => ({
  original: original.centre,
  translated: Math.max(translated.centre, original.centre),
  sourceVariance: (original.sourceVariance + translated.sourceVariance) / 2,
  wordVariance: (original.wordVariance + translated.wordVariance) / 2,
});

// How much nearer the classes lie in a genre that was not trained on; measured on news in four languages.
const UNSEEN_GENRE_GAP = 0.6;

/**
 * A calibration for each genre that has both classes. Where `general` lacks translations, or is absent, they are
 * placed by the distance between the classes in the other genres.
 */
export function calibrateGenres(scored: readonly Scored[]): ByGenre<Calibration> {
  const measured: { [genre in Genre]?: Calibration } = {};
  let generalOriginal: Spread | undefined;
  for (const [genre, ofGenre] of groupBy(scored, ({ sample }) => sample.genre)) {
    const sides = groupBy(ofGenre, ({ sample }) => sample.translated);
    const [original, translated] = [false, true].map((side) => sides.get(side)).map((side) => side && spreadOf(side));
    if (original && translated) measured[genre] = calibrationOf(original, translated);
    if (genre === 'general') generalOriginal = original;
  }
  const average = (field: keyof Calibration) => mean(Object.values(measured).map((calibration) => calibration[field]));
  const gap = UNSEEN_GENRE_GAP * (average('translated') - average('original'));
  const original = generalOriginal?.centre ?? (average('translated') + average('original') - gap) / 2;
  const general = {
    original,
    translated: original + gap,
    sourceVariance: average('sourceVariance'),
    wordVariance: average('wordVariance'),
  };
  return { general, ...measured };
}
