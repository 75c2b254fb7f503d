declare module 'ml-svm' {
  export default class SVM {
    constructor(options: { C: number; tol?: number; maxPasses?: number; whitening: boolean; random: () => number });
    /** The weights and bias of a trained linear model. */
    W: number[];
    b: number;
    train(features: number[][], labels: number[]): void;
  }
}
