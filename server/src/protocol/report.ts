import type { Span } from '../text/span.ts';
import type { CheckResult, CueName } from './findings.ts';
import type { LocatedProblem, Range } from './requests.ts';

export interface DocumentReport extends CheckResult {
  /** What moved the verdict, strongest first. */
  readonly drivers: readonly Driver[];
  readonly sentences: readonly SentenceScore[];
  readonly cueRates: readonly CueRate[];
  /** Native items that this text uses less than native texts do. */
  readonly underused: readonly UnderusedItem[];
}

export interface Driver {
  /** In plain words, such as "word choice". */
  readonly name: string;
  /** In log-odds; positive pulls towards "translated". */
  readonly weight: number;
}

export interface SentenceScore extends Span {
  /** Index among the file's segments. */
  readonly segment: number;
  /** That the sentence, taken alone, is translated. */
  readonly probability: number;
}

/** Per 1,000 words: the mean, and the range that holds the middle 80% of 1,000-word texts. */
export interface RateRange {
  readonly low: number;
  readonly mean: number;
  readonly high: number;
}

export interface Rate {
  readonly count: number;
  /** Per 1,000 words of this text. */
  readonly rate: number;
  readonly original: RateRange;
  readonly translated: RateRange;
}

/** Counts every instance of the cue, also those not underlined. */
export interface CueRate extends Rate {
  readonly cue: CueName;
}

export interface UnderusedItem extends Rate {
  readonly name: string;
  readonly advice: string;
}

export interface LocatedSentence {
  readonly range: Range;
  /** That the sentence, taken alone, is translated. */
  readonly probability: number;
}

/** One sentence or, in a long text, several in a row. */
export interface Bar {
  /** Sentences are counted from 1. */
  readonly first: number;
  readonly last: number;
  readonly probability: number;
  /** `text` is the sentence's prose, shortened. */
  readonly highest: LocatedSentence & { readonly text: string };
}

export interface CueSummary {
  readonly cue: CueName;
  /** Absent for a cue that rests on the source text, which the corpora give no range for. */
  readonly rate?: Rate;
  readonly findings: number;
  /** The most often flagged. */
  readonly phrases: readonly { readonly phrase: string; readonly findings: number; readonly message: string }[];
  readonly otherPhrases: number;
}

/** It covers the whole file, in a size that does not grow with the file. */
export interface LocatedReport extends Omit<DocumentReport, 'findings' | 'problems' | 'sentences' | 'cueRates'> {
  readonly uri: string;
  readonly version: number;
  readonly findings: number;
  readonly problems: readonly LocatedProblem[];
  readonly bars: readonly Bar[];
  /** That with the most findings first. */
  readonly cues: readonly CueSummary[];
}
