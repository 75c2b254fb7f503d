import type { CalqueList } from '../cues/rule.ts';
import type { FormatName } from '../formats/formats.ts';
import type { CueName, Genre, Sensitivity } from '../protocol/findings.ts';
import type { OwnModel } from './library.ts';

export interface Term {
  readonly text: string;
  readonly language?: string;
}

/** What is derived from `calqueLists`, `glossary` and `reference` is kept for as long as the very same objects are. */
export interface CheckOptions {
  readonly format: FormatName;
  readonly fileName?: string;
  /** Wins over the file's own. */
  readonly language?: string;
  /** Stands in for the bundled models of its language. */
  readonly model?: OwnModel;
  readonly genre?: Genre;
  readonly sensitivity?: Sensitivity;
  readonly disabledCues?: readonly CueName[];
  readonly calqueLists?: readonly CalqueList[];
  /** Terms that are never flagged. */
  readonly glossary?: readonly Term[];
  /** Native prose of the user's own kind, which sets the baseline for verdicts and rates. */
  readonly reference?: readonly string[];
}
