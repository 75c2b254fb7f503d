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
  /**
   * Reaches the same optimum several times as fast, where the rows have length 1 and lie in random order. It visits runs
   * of neighbours, sets settled examples aside until the rest have converged, skips tiny steps, and damps the bias.
   */
  readonly accelerated?: boolean;
  /** The width of the band in which every gradient must lie at the end. */
  readonly tolerance?: number;
}

const TOLERANCE = 0.1;
const MOST_EPOCHS = 200;
/** Passing over the examples that are set aside costs a little too. */
const LEAST_EPOCH_SHARE = 0.05;

/** Memory is read many times as fast in order as at random, and so many runs mix the examples well enough. */
const runLengthFor = (examples: number): number => Math.min(Math.ceil(examples / 1000), 64);

/**
 * Every step moves the bias, and so disturbs every other example. The bias therefore follows only this share of a step,
 * and makes up the rest between epochs: a proximal method, whose fixed point is the undamped one.
 */
const biasShareFor = (examples: number): number => Math.min(1, Math.max(30 / examples, 0.03));

/** A linear SVM, by default with squared hinge loss, by dual coordinate descent (Hsieh et al. 2008). */
export function trainLinearSvm(rows: SparseRows, examples: readonly Example[], options: SvmOptions): LinearModel {
  const { random, accelerated = false, tolerance = TOLERANCE } = options;
  const descent = new Descent(rows, examples, options);
  const run = accelerated ? runLengthFor(examples.length) : 1;
  const runs = new Int32Array(Math.ceil(examples.length / run)).map((_, i) => i * run);
  let settled = Infinity;
  for (let epochs = 0; epochs < MOST_EPOCHS;) {
    const visitsAll = descent.active === examples.length;
    epochs += Math.max(descent.active / examples.length, LEAST_EPOCH_SHARE);
    let worst = 0;
    for (const from of shuffle(runs, random)) {
      worst = Math.max(worst, descent.visit(from, Math.min(from + run, examples.length), settled));
    }
    worst = Math.max(worst, descent.releaseBias());
    if (worst > tolerance / 2) settled = accelerated ? worst / 2 : Infinity;
    else if (visitsAll) break;
    else descent.recallAll();
  }
  return { weights: descent.weights, bias: descent.bias };
}

class Descent {
  readonly weights: Float64Array;
  bias = 0;
  /** How many examples are not set aside. */
  active: number;
  readonly #rows: SparseRows;
  readonly #examples: readonly Example[];
  readonly #isHinge: boolean;
  readonly #isLeastSquares: boolean;
  readonly #biasShare: number;
  readonly #negligible: number;
  readonly #alphas: Float64Array;
  /** Worked out at an example's first step, when its row is in the cache. */
  readonly #curvatures: Float64Array;
  readonly #isAside: Uint8Array;
  #undampedBias = 0;

  constructor(rows: SparseRows, examples: readonly Example[], options: SvmOptions) {
    const { leastSquares = false, hinge = false, accelerated, tolerance = TOLERANCE } = options;
    this.weights = new Float64Array(rows.width);
    this.active = examples.length;
    this.#rows = rows;
    this.#examples = examples;
    this.#isHinge = hinge;
    this.#isLeastSquares = leastSquares;
    this.#biasShare = accelerated ? biasShareFor(examples.length) : 1;
    this.#negligible = accelerated ? tolerance / 5 : 0;
    this.#alphas = new Float64Array(examples.length);
    this.#curvatures = new Float64Array(examples.length);
    this.#isAside = new Uint8Array(examples.length);
  }

  /** Steps on each example, or sets it aside where it presses on a bound by over `settled`. Gives the worst gradient. */
  visit(from: number, to: number, settled: number): number {
    const rows = this.#rows;
    const alphas = this.#alphas;
    const curvatures = this.#curvatures;
    const softness = this.#isHinge ? 0 : 0.5;
    let worst = 0;
    for (let i = from; i < to; i++) {
      if (this.#isAside[i]) continue;
      const { row, label, cost } = this.#examples[i];
      const gradient = label * (dot(rows, row, this.weights) + this.bias) - 1 + (softness * alphas[i]) / cost;
      const room = this.#isHinge ? cost - alphas[i] : Infinity;
      const isSettled = alphas[i] === 0 ? gradient > settled : room <= 0 && gradient < -settled;
      this.#isAside[i] = Number(isSettled);
      this.active -= Number(isSettled);
      if (isSettled) continue;
      curvatures[i] ||= squaredLength(rows, row) + this.#biasShare + softness / cost;
      const step = Math.min(Math.max(-gradient / curvatures[i], this.#isLeastSquares ? -Infinity : -alphas[i]), room);
      const violation = Math.abs(step) * curvatures[i];
      if (violation <= this.#negligible) continue;
      worst = Math.max(worst, violation);
      alphas[i] += step;
      this.#undampedBias += step * label;
      this.bias += this.#biasShare * step * label;
      addRow(rows, row, step * label, this.weights);
    }
    return worst;
  }

  /** Moves the bias towards its undamped value, and gives the distance moved. */
  releaseBias(): number {
    const pull = this.#biasShare * (this.#undampedBias - this.bias);
    this.bias += pull;
    return Math.abs(pull);
  }

  recallAll(): void {
    this.#isAside.fill(0);
    this.active = this.#isAside.length;
  }
}

export const decide = ({ weights, bias }: LinearModel, rows: SparseRows, row: number): number =>
  dot(rows, row, weights) + bias;
