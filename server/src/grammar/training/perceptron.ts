/** An averaged perceptron whose weight for a feature and a label lies at the feature's row plus the label. */
export class Perceptron {
  readonly weights: Float32Array;
  /** Each change times the moment that it was made, from which the average follows. */
  readonly #history: Float64Array;
  #moment = 1;

  constructor(size: number) {
    this.weights = new Float32Array(size);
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
    if (right === wrong) return;
    for (let i = 0; i < count; i++) {
      this.change(rows[i] + right, 1);
      this.change(rows[i] + wrong, -1);
    }
  }

  /** The averages times `scale`, a byte each. */
  finish(scale: number): Int8Array {
    const scaled = this.weights.map((weight, i) => (weight - this.#history[i] / this.#moment) * scale);
    return new Int8Array(scaled.map((weight) => Math.max(-127, Math.min(127, Math.round(weight)))));
  }
}
