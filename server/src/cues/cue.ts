import type { Tag } from '../grammar/taggedText.ts';
import type { TokenRange } from '../grammar/tokenRange.ts';
import type { CueName } from '../protocol/findings.ts';

export interface Cue {
  readonly name: CueName;
  /**
   * `always`: wrong wherever it stands. `passage`: correct language, shown where the words around it read as
   * translated too. `rate`: as `passage`, but only where it is also significantly commoner than in native text.
   */
  readonly firing: 'always' | 'passage' | 'rate';
  /** What a finding says of its words, where that is not how often they are used. */
  readonly charge?: string;
  /** It flags a choice of words, for which others can stand, rather than a construction. */
  readonly isWording?: boolean;
  /** What to try, unless the rule has its own advice. */
  readonly advice: string;
  /** How bad this match is: 0 spares it, and 1 is ordinary. */
  readonly weigh?: (site: Site) => number;
}

/** A cue whose rules are mined from the corpora rather than written. */
export interface MinedCue extends Cue {
  /**
   * The n-grams of this cue's kind that are enough of a unit for a reviser to act on, as their parts of speech. A slot
   * for any word of a kind is in angle brackets.
   */
  readonly shape: RegExp;
}

/** A match in its sentence. Tokens are named by their index in the segment. */
export interface Site extends TokenRange {
  readonly sentence: TokenRange;
  readonly dropsSubjects: boolean;
  tag(token: number): Tag;
  form(token: number): string;
  isCapitalised(token: number): boolean;
  /** Whether the token is in the sentence, and in this word class of the language. */
  is(wordClass: string, token: number): boolean;
}

export function countTokens(from: number, to: number, test: (token: number) => boolean): number {
  let count = 0;
  for (let token = from; token < to; token++) if (test(token)) count++;
  return count;
}
