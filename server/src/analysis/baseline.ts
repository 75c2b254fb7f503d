import { remembered } from '../collections/remembered.ts';
import { type Figures, UNMEASURED } from '../cues/figures.ts';
import { type Rule, ruleKey } from '../cues/rule.ts';
import { type Calibration, recentred } from '../detection/calibration.ts';
import { forGenre, scoreOf } from '../detection/detector.ts';
import type { Genre } from '../protocol/findings.ts';
import type { Examiner } from './examiner.ts';
import { countsOf, type Survey } from './survey.ts';

/** What a text is held against: the corpora of its genre, moved towards the user's native texts if there are any. */
export interface Baseline {
  readonly genre: Genre;
  readonly calibration: Calibration;
  readonly reference?: Survey;
  figures(rule: Rule): Figures;
}

// The corpora's rate counts for as much as this many words of the user's.
const CORPUS_WEIGHT_WORDS = 3000;

const keyOf = remembered(ruleKey);

/** A rate per word that blends the corpora's with a count in the reference. */
export const blendedRate = (corpusRate: number, count: number, { words }: Survey): number =>
  (corpusRate * CORPUS_WEIGHT_WORDS + count) / (CORPUS_WEIGHT_WORDS + words);

export function baselineOf({ style }: Examiner, genre: Genre, reference?: Survey): Baseline {
  const calibration = forGenre(style.detector.calibrations, genre);
  const figures = (rule: Rule): Figures => {
    const byGenre = style.cues.figures[keyOf(rule.measuredAs ?? rule)];
    return byGenre ? forGenre(byGenre, genre) : (rule.figures ?? UNMEASURED);
  };
  if (!reference) return { genre, calibration, figures };
  return {
    genre,
    reference,
    calibration: recentred(calibration, scoreOf(reference.profile), reference.words),
    figures(rule) {
      const measured = figures(rule);
      const count = countsOf(reference).get(rule) ?? 0;
      const original = 1e6 * blendedRate(measured.original / 1e6, count, reference);
      // What the user's native writers use freely is no sign of translation; its absence there proves little.
      const lift = original > measured.original ? (measured.lift * measured.original) / original : measured.lift;
      return { ...measured, original, lift };
    },
  };
}
