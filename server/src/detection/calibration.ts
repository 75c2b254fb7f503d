import { logistic } from '../learning/statistics.ts';
import type { Verdict } from '../protocol/findings.ts';

/** How the score per word falls in texts of a genre, measured on sources that the model never saw. */
export interface Calibration {
  readonly original: number;
  readonly translated: number;
  /** The variance between authors, which no length of text removes. */
  readonly sourceVariance: number;
  /** The variance that chance adds to one word; it shrinks as words are added. */
  readonly wordVariance: number;
}

export const FEWEST_WORDS = 100;

// With calibrated normal scores, under 5% of originals reach this where accuracy is 90%, and at worst 7%.
const SURE = 0.75;

/** The log-odds that a text of this many words, whose scores add up to `score`, is translated. */
export function logOddsOf(score: number, words: number, calibration: Calibration): number {
  const { original, translated, sourceVariance, wordVariance } = calibration;
  const excess = score - (words * (original + translated)) / 2;
  return ((translated - original) * excess) / (words * sourceVariance + wordVariance);
}

export function verdictOf(score: number, words: number, calibration: Calibration): Verdict {
  const probability = logistic(logOddsOf(score, words, calibration));
  if (words < FEWEST_WORDS) return { label: 'too-short', probability };
  if (probability >= SURE) return { label: 'translated', probability };
  return { label: probability <= 1 - SURE ? 'original' : 'uncertain', probability };
}

/** Moves both classes towards where native texts of the user's own kind lie, the further the more of them there is. */
export function recentred(calibration: Calibration, score: number, words: number): Calibration {
  const { original, translated, sourceVariance, wordVariance } = calibration;
  const shift = ((score - words * original) * sourceVariance) / (words * sourceVariance + wordVariance);
  return { ...calibration, original: original + shift, translated: translated + shift };
}
