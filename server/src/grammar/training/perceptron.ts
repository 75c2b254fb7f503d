import { TABLE_BITS } from '../taggerFeatures.ts';

/** An averaged perceptron over the tagger's weight table. */
export class Perceptron {
  readonly weights: Float32Array;
  /** Each change times the moment that it was made, from which the average follows. */
  readonly #history: Float64Array;
  #moment = 1;

  constructor(labels: number) {
    this.weights = new Float32Array(2 ** TABLE_BITS + labels);
    this.#history = new Float64Array(this.weights.length);
  }

  tick(): void {
    this.#moment++;
  }

  score(rows: Int32Array, count: number, label: number): number {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += this.weights[rows[i] + label];
    return sum;
  }

  change(index: number, amount: number): void {
    this.weights[index] += amount;
    this.#history[index] += amount * this.#moment;
  }

  prefer(rows: Int32Array, count: number, right: number, wrong: number): void {
    for (let i = 0; i < count; i++) {
      this.change(rows[i] + right, 1);
      this.change(rows[i] + wrong, -1);
    }
  }

  /** The averages, a byte each. */
  finish(): Int8Array {
    const averages = this.weights.map((weight, i) => weight - this.#history[i] / this.#moment);
    const largest = averages.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1);
    const bytes = new Int8Array(averages.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = Math.round((127 * averages[i]) / largest);
    return bytes;
  }
}
