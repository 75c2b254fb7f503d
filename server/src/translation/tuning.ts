// Sets the weights of a linear model so as to raise the expected BLEU of its n-best lists. Unlike a search for the
// best BLEU itself, that is smooth, and so steady on a few hundred sentences.
import type { Sides } from '../alignment/corpus.ts';
import { hashText } from '../collections/hash.ts';
import { counted } from '../protocol/wording.ts';
import type { Sentence } from './engine.ts';
import { BLEU, bleuStatistics } from './metrics/bleu.ts';
import { totalsOf } from './metrics/metric.ts';

export interface Featured {
  readonly words: readonly string[];
  /** The candidate's score is their sum, each times its weight. */
  readonly features: ArrayLike<number>;
}

/** For some weights, a function that gives a sentence's n-best list, the best first. */
export type Lister = (weights: readonly number[]) => (source: Sentence) => readonly Featured[];

interface Listed {
  readonly features: Float64Array;
  readonly statistics: Float64Array;
}

const ROUNDS = 3;
const STEPS = 80;
const STEP_SIZE = 0.02;
const MOMENTUM = 0.8;
/** How firmly the weights are held to the first ones. It counts for less as the sentences grow in number. */
const PULL = 100;

/** Gives the weights, and a line for the user. Where there are no pairs, or tuning does not help, the first ones stay. */
export function tuneWeights(
  pairs: readonly Sides<Sentence>[],
  first: readonly number[],
  openLister: () => Lister,
  onProgress: (done: number) => void,
): { weights: readonly number[]; report: string } {
  if (pairs.length === 0) return { weights: first, report: 'The weights are the default ones.' };
  const lister = openLister();
  const counters = pairs.map(({ target }) => {
    const references = [target.words.map(hashText)];
    return (words: readonly string[]) => bleuStatistics(words.map(hashText), references);
  });
  const pools = pairs.map(() => new Map<string, Listed>());
  const tried: { weights: readonly number[]; bleu: number }[] = [];
  for (let round = 0, weights = first; round <= ROUNDS; round++) {
    const list = lister(weights);
    const best = pairs.map(({ source }, i) => {
      const candidates = list(source);
      for (const { words, features } of round < ROUNDS ? candidates : []) {
        const text = words.join(' ');
        const statistics = pools[i].get(text)?.statistics ?? Float64Array.from(counters[i](words));
        pools[i].set(text, { features: Float64Array.from(features), statistics });
      }
      onProgress((round + i / pairs.length) / (ROUNDS + 1));
      return counters[i](candidates[0].words);
    });
    tried.push({ weights, bleu: BLEU.score(totalsOf(best)) });
    if (round < ROUNDS)
      weights = climb(
        pools.map((pool) => [...pool.values()]),
        weights,
        first,
      );
  }
  const { weights, bleu } = tried.reduce((best, rival) => (rival.bleu > best.bleu ? rival : best));
  const change = `from ${tried[0].bleu.toFixed(1)} to ${bleu.toFixed(1)}`;
  return { weights, report: `Tuning on ${counted(pairs.length, 'pair')} took their BLEU ${change}.` };
}

/** Gradient ascent, with each weight's steps scaled by the size of its slopes so far. */
function climb(lists: readonly Listed[][], from: readonly number[], anchor: readonly number[]): number[] {
  const weights = [...from];
  const [velocities, squares] = [from.map(() => 0), from.map(() => 0)];
  for (let step = 1; step <= STEPS; step++) {
    slopesOfExpectedBleu(lists, weights).forEach((ofBleu, i) => {
      const slope = ofBleu - (PULL / lists.length) * (weights[i] - anchor[i]);
      velocities[i] = MOMENTUM * velocities[i] + (1 - MOMENTUM) * slope;
      squares[i] += slope ** 2;
      weights[i] += (STEP_SIZE * velocities[i]) / (Math.sqrt(squares[i] / step) + 1e-9);
    });
  }
  return weights;
}

function slopesOfExpectedBleu(lists: readonly Listed[][], weights: readonly number[]): Float64Array {
  const vector = Float64Array.from(weights);
  const expected = new Float64Array(lists[0][0].statistics.length);
  const chances = lists.map((list) => {
    const scores = list.map(({ features }) => dot(features, vector));
    const top = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - top));
    const total = odds.reduce((sum, value) => sum + value);
    for (let i = 0; i < list.length; i++) addScaled(expected, list[i].statistics, odds[i] / total);
    return odds.map((value) => value / total);
  });
  const nudged = (at: number, by: number) =>
    BLEU.score(Array.from(expected, (sum, i) => 1 + sum + (i === at ? by : 0)));
  const worths = expected.map((_, at) => nudged(at, 0.5) - nudged(at, -0.5));
  const slopes = new Float64Array(weights.length);
  lists.forEach((list, sentence) => {
    const gains = list.map(({ statistics }) => dot(statistics, worths));
    const usual = gains.reduce((sum, gain, i) => sum + gain * chances[sentence][i], 0);
    for (let i = 0; i < list.length; i++)
      addScaled(slopes, list[i].features, chances[sentence][i] * (gains[i] - usual));
  });
  return slopes;
}

export function dot(values: ArrayLike<number>, weights: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * weights[i];
  return sum;
}

function addScaled(sums: Float64Array, values: Float64Array, scale: number): void {
  for (let i = 0; i < sums.length; i++) sums[i] += scale * values[i];
}
