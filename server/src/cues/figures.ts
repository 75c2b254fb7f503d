import type { ByGenre } from '../detection/detector.ts';
import type { RateRange } from '../protocol/report.ts';
import type { Rule } from './rule.ts';

/** What the corpora say of one rule. Rates are per million words. */
export interface Figures {
  readonly translated: number;
  readonly original: number;
  /** The ratio of the two, drawn towards 1 where the counts are small or the genres disagree. */
  readonly lift: number;
  /** How far native texts differ from each other, as `upperTail` takes it. */
  readonly dispersion: number;
}

export interface Ranges {
  readonly original: RateRange;
  readonly translated: RateRange;
}

export interface CueModel {
  readonly mined: readonly Rule[];
  /** By `ruleKey`. */
  readonly figures: Readonly<Record<string, ByGenre<Figures> | undefined>>;
  /** By the name of a cue or of a native item. */
  readonly ranges: Readonly<Record<string, ByGenre<Ranges> | undefined>>;
}

export const UNMEASURED: Figures = { translated: 0, original: 0, lift: 1, dispersion: 0 };

const LEAST_LIFT = 1.25;

// Per million words: a calque this rare in native text shows about once in 300 pages of it.
const RARE = 10;

/** Whether the corpora justify showing a rule by default. */
export const isSupported = ({ cue, optional }: Rule, { lift, original }: Figures): boolean =>
  cue === 'calque' || cue === 'false-friend' ? original <= RARE || lift >= 2 : !optional && lift >= LEAST_LIFT;
