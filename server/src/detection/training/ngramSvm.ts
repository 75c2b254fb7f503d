import { type LinearModel, trainLinearSvm } from '../../learning/linearSvm.ts';
import type { Random } from '../../learning/random.ts';
import type { SparseRows } from '../../learning/sparseRows.ts';
import { featureScales, type TrainingRow } from './featureScales.ts';
import { countSources, type Sample, stratumOf, wordShares } from './samples.ts';

/** The cost of the errors on one stratum, in all. */
const STRATUM_COST = 1000;

// A stratum of fewer sources teaches mostly their habits, so it counts for less.
const ENOUGH_SOURCES = 5;

export function trainingRows(samples: readonly Sample[], rows: readonly number[]): TrainingRow[] {
  const shares = wordShares(rows.map((row) => samples[row]));
  return rows.map((row, i) => ({ row, sample: samples[row], share: shares[i] }));
}

/** The model applies to counts per word, so that the scores of sentences add up to the score of their text. */
export function trainNgramSvm(
  counts: SparseRows,
  rows: readonly TrainingRow[],
  isPositive: (sample: Sample) => boolean,
  random: Random,
): LinearModel {
  const scales = featureScales(counts, rows);
  const { offsets, columns } = counts;
  const values = new Float32Array(counts.values.length);
  for (const { row, sample } of rows) {
    for (let i = offsets[row]; i < offsets[row + 1]; i++)
      values[i] = (counts.values[i] * scales[columns[i]]) / sample.words;
  }
  const strata = Map.groupBy(rows, ({ sample }) => stratumOf(sample));
  const trust = new Map(
    [...strata].map(([name, stratum]) => [
      name,
      Math.min(1, countSources(stratum.map(({ sample }) => sample)) / ENOUGH_SOURCES),
    ]),
  );
  const examples = rows.map(({ row, sample, share }) => ({
    row,
    label: isPositive(sample) ? (1 as const) : (-1 as const),
    cost: STRATUM_COST * share * sample.words * (trust.get(stratumOf(sample)) as number),
  }));
  const { weights, bias } = trainLinearSvm({ ...counts, values }, examples, {
    random,
    leastSquares: true,
    tolerance: 0.3,
  });
  return { weights: weights.map((weight, column) => weight * scales[column]), bias };
}
