import { addRow, forEachEntry, type SparseRows } from '../../learning/sparseRows.ts';
import { sumOf } from '../../learning/statistics.ts';
import { byClass, SAMPLE_WORDS, type Sample, sourceOf } from './samples.ts';

/** A sample, with its row of counts and the weight of each of its words. */
export interface TrainingRow {
  readonly row: number;
  readonly sample: Sample;
  readonly share: number;
}

// Keeps the rarest features from getting the largest scales.
const VARIANCE_FLOOR = 0.015;
const SAMPLES_IN_BLOCK = 40;

/**
 * The factor by which each feature's rate enters the SVM; a feature scaled down is dearer to rely on. Features are
 * standardised, then scaled down where they bunch in few samples (topics) or few sources (personal habits), and up
 * where the genres agree on their side. This is what carries a model over to sources that it never saw.
 */
export function featureScales(counts: SparseRows, rows: readonly TrainingRow[]): Float64Array {
  const size = sumOf(rows, ({ sample }) => sample.words) / SAMPLE_WORDS;
  const means = new Float64Array(counts.width);
  for (const { row } of rows) addRow(counts, row, 1 / size, means);

  const blocks = [...Map.groupBy(rows, ({ sample }) => sourceOf(sample)).values()].flatMap((source) => [
    ...Map.groupBy(source, ({ row }) => Math.floor((row - source[0].row) / SAMPLES_IN_BLOCK)).values(),
  ]);
  const inSamples = bunching(
    counts,
    rows.map((row) => [row]),
    means,
    size,
  );
  const inSources = bunching(counts, blocks, means, size);
  const leanings = pooledLogRatios(counts, rows);

  let spread = 0;
  const scales = means.map((mean, column) => {
    if (mean === 0) return 0;
    const variance = mean * inSamples[column];
    const steadiness = 1 / (inSamples[column] * inSources[column] ** 0.3);
    const scale = (steadiness * (Math.abs(leanings[column]) + 0.03) ** 0.25) / Math.sqrt(variance + VARIANCE_FLOOR);
    spread += scale * scale * variance;
    return scale;
  });
  return scales.map((scale) => (scale * SAMPLE_WORDS) / Math.sqrt(spread));
}

/** The ratio of variance to mean over these groups of rows: 1 where a feature falls at random. */
function bunching(
  counts: SparseRows,
  groups: readonly TrainingRow[][],
  means: Float64Array,
  size: number,
): Float64Array {
  const moments = new Float64Array(counts.width);
  const inGroup = new Float64Array(counts.width);
  for (const group of groups) {
    const groupSize = sumOf(group, ({ sample }) => sample.words) / SAMPLE_WORDS;
    for (const { row } of group) addRow(counts, row, 1, inGroup);
    for (const { row } of group) {
      forEachEntry(counts, row, (column) => {
        moments[column] += inGroup[column] * (inGroup[column] - means[column] * groupSize);
        inGroup[column] = 0;
      });
    }
  }
  return moments.map((moment, column) => Math.max(1, moment / (means[column] * size)));
}

const SMOOTHING = 2;
const GENRE_VARIANCE = 0.3;
const PRIOR_PRECISION = 3;

/** Each feature's log ratio of translated to original use, averaged over genres by how sure each is. */
function pooledLogRatios(counts: SparseRows, rows: readonly TrainingRow[]): Float64Array {
  const sums = new Float64Array(counts.width);
  const precisions = new Float64Array(counts.width).fill(PRIOR_PRECISION);
  for (const genre of Map.groupBy(rows, ({ sample }) => sample.genre).values()) {
    const [original, translated] = byClass(genre, ({ sample }) => sample).map((ofSide) => {
      const words = sumOf(ofSide, ({ sample }) => sample.words);
      const rates = new Float64Array(counts.width);
      for (const { row, share } of ofSide) {
        forEachEntry(counts, row, (column, count) => {
          rates[column] += share * Math.sqrt(count);
        });
      }
      return { words, rates };
    });
    const words = original.words + translated.words;
    const balance = (original.words * translated.words) / words ** 2;
    for (let column = 0; balance > 0 && column < counts.width; column++) {
      const [a, b] = [translated.rates[column], original.rates[column]];
      const seen = a * translated.words + b * original.words;
      if (seen === 0) continue;
      const precision = 1 / (1 / ((seen + SMOOTHING) * balance) + GENRE_VARIANCE);
      sums[column] += precision * Math.log((a * words + SMOOTHING) / (b * words + SMOOTHING));
      precisions[column] += precision;
    }
  }
  return sums.map((sum, column) => sum / precisions[column]);
}
