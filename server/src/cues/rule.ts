import type { CueName } from '../protocol/findings.ts';
import type { Figures } from './figures.ts';
import type { WordClasses } from './patterns/pattern.ts';

/** One pattern of a cue. Its matches are counted, tested and shown on their own. */
export interface Rule {
  readonly cue: CueName;
  readonly pattern: string;
  /** What the pattern finds, in plain words. Without it, the words found speak for themselves. */
  readonly subject?: string;
  readonly advice?: string;
  /** The rule holds only in these regions. */
  readonly regions?: readonly string[];
  /** A mined n-gram's bare words, by which its alternatives are found. */
  readonly words?: string;
  /** What to put instead, with any verb in the infinitive; an empty text says to drop the words. */
  readonly instead?: readonly string[];
  /** The rule holds only where its words are aligned to words of the source that this finds. */
  readonly twin?: RegExp;
  /** For a rule that the style model does not measure: its own figures, or the rule whose figures it shares. */
  readonly figures?: Figures;
  readonly measuredAs?: Rule;
  /** Shown only at high sensitivity. */
  readonly optional?: boolean;
}

/** Something that native writers use more than translators do. */
export interface NativeItem {
  readonly name: string;
  readonly pattern: string;
  readonly advice: string;
}

/** The contents of a language's cues.json. */
export interface LanguageCues {
  readonly dropsSubjects: boolean;
  readonly classes: WordClasses;
  readonly rules: readonly Rule[];
  /** Set phrases, inside which only a calque is flagged. */
  readonly idioms: readonly string[];
  /**
   * What to put instead of a mined n-gram, by its bare words; an empty text says to drop it. Where a language has these,
   * an n-gram with none gives a reviser nothing to act on, and is not shown by default.
   */
  readonly alternatives?: Readonly<Record<string, readonly string[] | undefined>>;
  readonly nativeItems: readonly NativeItem[];
}

/** The contents of a calque file, bundled or a user's own. */
export interface CalqueList {
  readonly language: string;
  readonly calques: readonly Calque[];
}

export interface Calque {
  readonly pattern: string;
  readonly use: string;
  /** What a quick fix puts in place of the underlined words. */
  readonly fix?: string;
  readonly note?: string;
  readonly regions?: readonly string[];
  readonly flag: readonly string[];
  readonly allow: readonly string[];
}

export const holdsIn = ({ regions }: Rule, region: string | undefined): boolean =>
  !regions || regions.some((code) => code === region);

const quoted = (words: string): string => (words === '' ? 'leaving it out' : `“${words}”`);

export const tryAdvice = (choices: readonly string[]): string =>
  `Try ${choices
    .map(quoted)
    .join(', ')
    .replace(/, (?!.*, )/, ' or ')}.`;

/** A mined rule, with what its language has to say of it. */
export function withAlternatives(rule: Rule, { alternatives }: LanguageCues): Rule {
  if (!alternatives) return rule;
  const instead = alternatives[rule.words ?? ''];
  return instead ? { ...rule, instead, advice: tryAdvice(instead) } : { ...rule, optional: true };
}

/** All of a language's own rules. */
export const bundledRules = (calques: CalqueList, cues: LanguageCues, mined: readonly Rule[]): Rule[] => [
  ...calqueRules(calques),
  ...cues.rules,
  ...mined.map((rule) => withAlternatives(rule, cues)),
];

export const ruleKey = ({ cue, pattern }: Rule): string => `${cue} ${pattern}`;

export const calqueRules = ({ calques }: CalqueList): Rule[] =>
  calques.map(({ pattern, use, note, regions }) => ({
    cue: 'calque',
    pattern,
    advice: `Try ${quoted(use)}.${note ? ` ${note}` : ''}`,
    regions,
  }));
