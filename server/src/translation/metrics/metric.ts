import { type Random, seededRandom } from '../../learning/random.ts';

/** A corpus is scored by the sums of its sentences' statistics. */
export interface Metric {
  readonly name: string;
  /** A row for each output. Each has one or more references. */
  statistics(outputs: readonly string[], references: readonly (readonly string[])[]): number[][];
  score(totals: readonly number[]): number;
}

export function totalsOf(rows: readonly (readonly number[])[]): number[] {
  const totals = rows[0].map(() => 0);
  for (const row of rows) for (let i = 0; i < row.length; i++) totals[i] += row[i];
  return totals;
}

export const RESAMPLINGS = 1000;

/**
 * Koehn's paired bootstrap, two-sided: how often the difference between two systems on resampled sentences strays from
 * the observed one by as much as that lies from zero.
 */
export function bootstrapPValue(
  metric: Metric,
  first: readonly number[][],
  second: readonly number[][],
  random: Random = seededRandom(1),
): number {
  const differenceOn = (sentences: readonly number[]) =>
    metric.score(totalsOf(sentences.map((i) => first[i]))) - metric.score(totalsOf(sentences.map((i) => second[i])));
  const observed = differenceOn([...first.keys()]);
  let strays = 0;
  for (let round = 0; round < RESAMPLINGS; round++) {
    const resampled = differenceOn(first.map(() => Math.floor(random() * first.length)));
    if (Math.abs(resampled - observed) >= Math.abs(observed)) strays++;
  }
  return (strays + 1) / (RESAMPLINGS + 1);
}
