import { type Random, shuffle } from './random.ts';
import { addRow, dot, type SparseRows, squaredLength } from './sparseRows.ts';

export interface LinearModel {
  readonly weights: Float64Array;
  readonly bias: number;
}

export interface Example {
  readonly row: number;
  readonly label: 1 | -1;
  /** The price of an error on this example: the C of an SVM. */
  readonly cost: number;
}

export interface SvmOptions {
  readonly random: Random;
  /** Also penalises overshooting the margin, which draws every example of a class to one score. */
  readonly leastSquares?: boolean;
  /** Prices an error by its size, as SVMlight does, and not by its square. */
  readonly hinge?: boolean;
  /** Sets settled examples aside until the rest have converged, which saves most passes where many are easy. */
  readonly shrinks?: boolean;
  readonly tolerance?: number;
}

const MOST_EPOCHS = 200;

/** A linear SVM, by default with squared hinge loss, by dual coordinate descent (Hsieh et al. 2008). */
export function trainLinearSvm(rows: SparseRows, examples: readonly Example[], options: SvmOptions): LinearModel {
  const { random, leastSquares = false, hinge = false, shrinks = false, tolerance = 0.1 } = options;
  const softness = hinge ? 0 : 0.5;
  const weights = new Float64Array(rows.width);
  const alphas = new Float64Array(examples.length);
  // Worked out at an example's first step, when its row is in the cache.
  const curvatures = new Float64Array(examples.length);
  const order = new Int32Array(examples.length).map((_, i) => i);
  let bias = 0;
  let active = order.length;
  let settled = Infinity;

  for (let visits = 0; visits < MOST_EPOCHS * order.length; ) {
    const visitsAll = active === order.length;
    let worst = 0;
    visits += active;
    shuffle(order.subarray(0, active), random);
    for (let k = 0; k < active; k++) {
      const i = order[k];
      const { row, label, cost } = examples[i];
      const gradient = label * (dot(rows, row, weights) + bias) - 1 + (softness * alphas[i]) / cost;
      const room = hinge ? cost - alphas[i] : Infinity;
      if ((alphas[i] === 0 && gradient > settled) || (room <= 0 && gradient < -settled)) {
        order[k--] = order[--active];
        order[active] = i;
        continue;
      }
      curvatures[i] ||= squaredLength(rows, row) + 1 + softness / cost;
      const step = Math.min(Math.max(-gradient / curvatures[i], leastSquares ? -Infinity : -alphas[i]), room);
      if (step === 0) continue;
      worst = Math.max(worst, Math.abs(step) * curvatures[i]);
      alphas[i] += step;
      bias += step * label;
      addRow(rows, row, step * label, weights);
    }
    if (worst > tolerance / 2) settled = shrinks ? worst / 2 : Infinity;
    else if (visitsAll) break;
    else active = order.length;
  }
  return { weights, bias };
}

export const decide = ({ weights, bias }: LinearModel, rows: SparseRows, row: number): number =>
  dot(rows, row, weights) + bias;
