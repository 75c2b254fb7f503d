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
  readonly tolerance?: number;
}

const MOST_EPOCHS = 200;

/** A linear SVM with squared hinge loss, by dual coordinate descent (Hsieh et al. 2008). */
export function trainLinearSvm(rows: SparseRows, examples: readonly Example[], options: SvmOptions): LinearModel {
  const { random, leastSquares = false, tolerance = 0.1 } = options;
  const weights = new Float64Array(rows.width);
  const alphas = new Float64Array(examples.length);
  const curvatures = Float64Array.from(examples, ({ row, cost }) => squaredLength(rows, row) + 1 + 0.5 / cost);
  const order = Int32Array.from(examples.keys());
  let bias = 0;

  for (let epoch = 0, worst = Infinity; epoch < MOST_EPOCHS && worst > tolerance / 2; epoch++) {
    worst = 0;
    shuffle(order, random);
    for (let k = 0; k < order.length; k++) {
      const i = order[k];
      const { row, label, cost } = examples[i];
      const gradient = label * (dot(rows, row, weights) + bias) - 1 + (0.5 * alphas[i]) / cost;
      const step = leastSquares ? -gradient / curvatures[i] : Math.max(-gradient / curvatures[i], -alphas[i]);
      if (step === 0) continue;
      worst = Math.max(worst, Math.abs(step) * curvatures[i]);
      alphas[i] += step;
      bias += step * label;
      addRow(rows, row, step * label, weights);
    }
  }
  return { weights, bias };
}

export const decide = ({ weights, bias }: LinearModel, rows: SparseRows, row: number): number =>
  dot(rows, row, weights) + bias;
