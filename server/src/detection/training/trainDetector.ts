import type { Tag } from '../../grammar/taggedText.ts';
import { type Counts, countKeys } from '../../learning/counting.ts';
import type { LinearModel } from '../../learning/linearSvm.ts';
import type { Random } from '../../learning/random.ts';
import { dot } from '../../learning/sparseRows.ts';
import { mean, sumOf } from '../../learning/statistics.ts';
import { buildWeightTable, type WeightTable } from '../../learning/weightTable.ts';
import { createDetector, type DetectorModel, scoreOf } from '../detector.ts';
import { createNgramReader, REPRESENTATIONS } from '../representations.ts';
import { calibrateGenres, type Scored } from './calibrate.ts';
import { trainCombiner } from './combiner.ts';
import { trainGenres } from './genres.ts';
import { trainingRows, trainNgramSvm } from './ngramSvm.ts';
import { foldsBySource, forEachSentence, type Sample, stratumOf } from './samples.ts';

const FOLDS = 5;
const FEWEST_SAMPLES = 5;
const MOST_NGRAMS = 160_000;

// The combiner sees only the training genres. Lemmas carry over best to others, so this much of the vote is theirs.
const LEMMA_SHARE = 0.4;

export interface DetectorMaterial {
  /** A genre of which only one class is given only helps to tell the genres apart. */
  readonly samples: readonly Sample[];
  /** Texts of one further genre, which alone set its thresholds and do nothing else. */
  readonly thresholdSamples?: readonly Sample[];
}

/**
 * Trains an SVM for each representation and each fold of sources. The left-out scores train the combiner and calibrate
 * the verdicts; the model is the mean of the folds, so that the calibration holds for it.
 */
export function trainDetector(material: DetectorMaterial, tags: readonly Tag[], random: Random): DetectorModel {
  const genres = [...Map.groupBy(material.samples, (sample) => sample.genre).values()];
  const hasBothClasses = (genre: Sample[]) => new Set(genre.map(stratumOf)).size === 2;
  const samples = genres.filter(hasBothClasses).flat();
  const folds = foldsBySource(samples, FOLDS);
  const readNgrams = createNgramReader(tags);

  const views = REPRESENTATIONS.map((_, view) => {
    const counts = countKeys(
      samples,
      (sample, count) =>
        forEachSentence(sample, (text, sentence) => {
          const ngrams = readNgrams(text, sentence);
          for (let i = 0; i < ngrams.count; i++) count(ngrams.keys[view][i]);
        }),
      FEWEST_SAMPLES,
    );
    const models = Array.from({ length: FOLDS }, (_, fold) => {
      const rows = trainingRows(
        samples,
        [...samples.keys()].filter((row) => folds[row] !== fold),
      );
      return trainNgramSvm(counts.rows, rows, (sample) => sample.translated, random);
    });
    const { weights, bias } = meanModel(models);
    const leftOut = samples.map(({ words }, row) => {
      const model = models[folds[row]];
      return dot(counts.rows, row, model.weights) / words + model.bias - bias;
    });
    return { counts, weights, bias, leftOut };
  });

  const opinions = samples.map((sample, row) => ({ ...sample, scores: views.map((view) => view.leftOut[row]) }));
  const votes = trainCombiner(opinions, random).map(
    (vote, view) => (1 - LEMMA_SHARE) * vote + (REPRESENTATIONS[view] === 'lemma' ? LEMMA_SHARE : 0),
  );
  const uncalibrated = {
    ngrams: strongestNgrams(
      views.map(({ counts, weights }, i) => ({ counts, weights: weights.map((w) => w * votes[i]) })),
    ),
    neutral: views.map(({ bias }, i) => -bias * votes[i]),
    ...trainGenres(material.samples, readNgrams, random),
  };

  const detector = createDetector(uncalibrated, tags);
  const scoreUnseen = (sample: Sample): Scored => {
    let score = 0;
    forEachSentence(sample, (text, sentence) => {
      score += scoreOf(detector.profile(text, sentence));
    });
    return { sample, score: score / sample.words };
  };
  const leftOut = opinions.map(({ scores }, row) => ({
    sample: samples[row],
    score: sumOf(votes.keys(), (i) => votes[i] * scores[i]),
  }));
  return {
    ...uncalibrated,
    calibrations: calibrateGenres([...leftOut, ...(material.thresholdSamples ?? []).map(scoreUnseen)]),
  };
}

const meanModel = (models: readonly LinearModel[]): LinearModel => ({
  weights: models[0].weights.map((_, column) => sumOf(models, ({ weights }) => weights[column]) / models.length),
  bias: mean(models.map(({ bias }) => bias)),
});

/** Keeps the n-grams that move scores most, by their weight and how often they occur. */
function strongestNgrams(views: readonly { counts: Counts; weights: Float64Array }[]): WeightTable {
  const ngrams = views.flatMap(({ counts: { rows, keys }, weights }) => {
    const occurrences = new Float64Array(rows.width);
    for (const column of rows.columns) occurrences[column]++;
    return Array.from(keys, (key, i) => ({ key, weight: weights[i], effect: weights[i] ** 2 * occurrences[i] }));
  });
  const kept = ngrams.sort((a, b) => b.effect - a.effect).slice(0, MOST_NGRAMS);
  return buildWeightTable(
    kept.map(({ key }) => key),
    Float64Array.from(kept, ({ weight }) => weight),
  );
}
