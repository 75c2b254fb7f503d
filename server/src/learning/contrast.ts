// Measures of how two corpora, or two samples, differ.
import { Z_95 } from './confusion.ts';
import { mean, sumOf, variance } from './statistics.ts';

/** How often an item occurs among `total` items. */
export interface Frequency {
  readonly count: number;
  readonly total: number;
}

/** G², in the two-term form that is usual for keyness. */
export function logLikelihood(a: Frequency, b: Frequency): number {
  const rate = (a.count + b.count) / (a.total + b.total);
  const term = ({ count, total }: Frequency) => (count === 0 ? 0 : count * Math.log(count / (total * rate)));
  return 2 * (term(a) + term(b));
}

/** An item that never occurs counts as half an occurrence, so that ratios stay finite. */
const rateOf = ({ count, total }: Frequency): number => (count || 0.5) / total;

/** The binary logarithm of how many times as frequent the item is in `a`. */
export const logRatio = (a: Frequency, b: Frequency): number => Math.log2(rateOf(a) / rateOf(b));

/** The item's term of the symmetrised Kullback-Leibler divergence, in bits. */
export const divergenceTerm = (a: Frequency, b: Frequency): number => (rateOf(a) - rateOf(b)) * logRatio(a, b);

/** Gries's DP: 0 where an item is spread over the parts as their sizes are, near 1 where it bunches in one. */
export function deviationOfProportions(parts: readonly Frequency[]): number {
  const count = sumOf(parts, (part) => part.count);
  const total = sumOf(parts, (part) => part.total);
  return sumOf(parts, (part) => Math.abs(part.count / count - part.total / total)) / 2;
}

/** Cohen's d of `a` over `b`, with its large-sample 95% interval. Undefined where neither varies. */
export function effectSize(a: readonly number[], b: readonly number[]) {
  const size = a.length + b.length;
  const pooled = Math.sqrt(((a.length - 1) * variance(a) + (b.length - 1) * variance(b)) / (size - 2));
  if (!(pooled > 1e-12)) return undefined;
  const value = (mean(a) - mean(b)) / pooled;
  const reach = Z_95 * Math.sqrt(size / (a.length * b.length) + value ** 2 / (2 * size));
  return { value, low: value - reach, high: value + reach };
}
