import { mean, quantile, sumOf } from '../../learning/statistics.ts';
import { InputError } from '../../text/inputError.ts';
import type { Calibration } from '../calibration.ts';
import type { ByGenre } from '../detector.ts';
import { byClass, countSources, FEWEST_SOURCES, type Sample, sourceOf, wordShares } from './samples.ts';

/** A sample with its score per word, from a model that never saw its source. */
export interface Scored {
  readonly sample: Sample;
  readonly score: number;
}

/** How the scores of one class lie. */
interface Spread {
  readonly centre: number;
  readonly sourceVariance: number;
  readonly wordVariance: number;
}

// A few sources say little of how sources differ. They are joined by so many that differ as manuals and novels do in
// the seven bundled languages.
const TYPICAL_SOURCES = 10;
const TYPICAL_SOURCE_VARIANCE = 0.049;

/** Takes the samples of one stratum, in order. */
function spreadOf(scored: readonly Scored[]): Spread {
  const shares = wordShares(scored.map(({ sample }) => sample)).map((share, i) => share * scored[i].sample.words);
  const weighted = (value: (item: Scored) => number) => sumOf(scored.keys(), (i) => shares[i] * value(scored[i]));
  const centre = weighted(({ score }) => score);
  // Neighbouring samples share author and topic, so chance alone sets them apart.
  const differences = [...Map.groupBy(scored, ({ sample }) => sourceOf(sample)).values()].flatMap((source) =>
    source
      .slice(1)
      .map((next, i) => (next.score - source[i].score) ** 2 / (1 / next.sample.words + 1 / source[i].sample.words)),
  );
  const wordVariance = mean(differences);
  const total = weighted(({ score }) => (score - centre) ** 2);
  const measured = Math.max(total - weighted(({ sample }) => wordVariance / sample.words), total / 20);
  // The centre itself is in doubt where the sources are few.
  const sources = countSources(scored.map(({ sample }) => sample));
  const own = (measured * (sources + 1)) / (sources - 1);
  const sourceVariance = (sources * own + TYPICAL_SOURCES * TYPICAL_SOURCE_VARIANCE) / (sources + TYPICAL_SOURCES);
  return { centre, wordVariance, sourceVariance };
}

const calibrationOf = (original: Spread, translated: Spread): Calibration => ({
  original: original.centre,
  translated: Math.max(translated.centre, original.centre),
  sourceVariance: (original.sourceVariance + translated.sourceVariance) / 2,
  wordVariance: (original.wordVariance + translated.wordVariance) / 2,
});

// Measured on news in four languages: in a genre never trained on, the classes lie this much nearer than in the others,
// and authors differ by this share of the distance.
const UNSEEN_GAP = 0.6;
const UNSEEN_SOURCE_DEVIATION = 0.44;
const UNSEEN_WORD_VARIANCE = 0.7;

// Measured on news in six languages, as shares of that distance: how far above the other genres' mean the threshold
// of such a genre lies, and by how much that guess errs.
const UNSEEN_DRIFT = 0.16;
const UNSEEN_DRIFT_DEVIATION = 0.37;

/** Where a genre lacks translations, they are placed by the distance between the classes in the other genres. */
export function calibrateGenres(scored: readonly Scored[]): ByGenre<Calibration> {
  const genres = [...Map.groupBy(scored, ({ sample }) => sample.genre)].map(([genre, ofGenre]) => {
    const [originals, translations] = byClass(ofGenre, ({ sample }) => sample);
    const isMeasured = [originals, translations].every(
      (side) => countSources(side.map(({ sample }) => sample)) >= FEWEST_SOURCES,
    );
    return {
      genre,
      originals,
      measured: isMeasured ? calibrationOf(spreadOf(originals), spreadOf(translations)) : undefined,
    };
  });
  const measured = genres.flatMap((genre) => genre.measured ?? []);
  if (measured.length === 0) throw new InputError(`Each class needs texts from at least ${FEWEST_SOURCES} sources.`);
  const average = (field: keyof Calibration) => mean(measured.map((calibration) => calibration[field]));
  const gap = UNSEEN_GAP * (average('translated') - average('original'));
  const placedAt = (original: number, doubt = 0): Calibration => ({
    original,
    translated: original + gap,
    sourceVariance: (UNSEEN_SOURCE_DEVIATION ** 2 + doubt ** 2) * gap ** 2,
    wordVariance: UNSEEN_WORD_VARIANCE * average('wordVariance'),
  });
  const calibrations = genres
    .filter(({ originals }) => originals.length > 0)
    .map(({ genre, originals, measured }) => [genre, measured ?? placedAt(editedProseScore(originals))]);
  const threshold = (average('translated') + average('original')) / 2 + UNSEEN_DRIFT * gap;
  return {
    general: placedAt(threshold - gap / 2, UNSEEN_DRIFT_DEVIATION),
    ...Object.fromEntries(calibrations),
  };
}

/** Mixed native text holds speech, chat and questions too, which score well below edited prose. */
function editedProseScore(originals: readonly Scored[]): number {
  const sources = [...Map.groupBy(originals, ({ sample }) => sample.source).values()];
  return quantile(
    sources.map((source) => mean(source.map(({ score }) => score))),
    2 / 3,
  );
}
