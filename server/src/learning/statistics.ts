import { partitionPoint } from '../collections/partitionPoint.ts';

export function sumOf<Item>(items: Iterable<Item>, value: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

export const mean = (values: readonly number[]): number => sumOf(values, (value) => value) / values.length;

export function variance(values: readonly number[]): number {
  const centre = mean(values);
  return sumOf(values, (value) => (value - centre) ** 2) / Math.max(values.length - 1, 1);
}

/** The value below which this share of the values lie. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.round(share * (sorted.length - 1))];
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
export const logit = (probability: number): number => Math.log(probability / (1 - probability));

/** How often a positive ranks above a negative; a tie counts half. */
export function areaUnderCurve(positives: readonly number[], negatives: readonly number[]): number {
  const sorted = Float64Array.from(negatives).sort();
  const share = (passes: (negative: number) => boolean) =>
    partitionPoint(sorted.length, (i) => passes(sorted[i])) / sorted.length;
  return mean(positives.map((positive) => (share((it) => it < positive) + share((it) => it <= positive)) / 2));
}

/**
 * The chance of this count or more, where texts differ in their rates: a negative binomial whose variance is
 * `expected + dispersion * expected²`.
 */
export function upperTail(count: number, expected: number, dispersion: number): number {
  const shape = 1 / Math.max(dispersion, 1e-6);
  const logShare = Math.log(expected / (shape + expected));
  let logMass = -shape * Math.log1p(expected / shape);
  let below = 0;
  for (let k = 0; k < count; k++) {
    below += Math.exp(logMass);
    logMass += logShare + Math.log((k + shape) / (k + 1));
  }
  return Math.max(1 - below, 0);
}
