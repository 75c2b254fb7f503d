import type { Edit, Span } from '../text/span.ts';

export const GENRES = ['general', 'parliament', 'technical', 'literature'] as const;
export type Genre = (typeof GENRES)[number];

export const SENSITIVITIES = ['low', 'normal', 'high'] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

/** Every cue with its title. Each has a section of docs/cues.md whose anchor is its name. */
export const CUES = {
  calque: 'Calque',
  'false-friend': 'False friend',
  'word-for-word': 'Word for word',
  'carried-over': 'Carried-over pronoun',
  'overused-phrase': 'Over-used phrase',
  'overused-function-words': 'Over-used function words',
  'overused-pattern': 'Over-used pattern',
  'subject-pronoun': 'Subject pronoun',
  possessive: 'Needless possessive',
  'adverb-cluster': 'Adverb cluster',
  passive: 'Passive',
  progressive: 'Progressive form',
  'of-chain': 'Chain of “of”',
  'article-preposition': 'Article or preposition',
  connective: 'Explicit connective',
} as const;
export type CueName = keyof typeof CUES;

export interface Verdict {
  readonly label: 'translated' | 'original' | 'uncertain' | 'too-short';
  /** That the text is translated. */
  readonly probability: number;
}

/** Corpus figures behind a finding. Rates are per million words. */
export interface Evidence {
  readonly cue: CueName;
  /** What was counted, in plain words. */
  readonly subject: string;
  readonly translatedRate: number;
  readonly originalRate: number;
  /** The rate in the passage or file at hand, where the cue fired on that. */
  readonly rateHere?: number;
  readonly advice: string;
}

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

/** Offsets index the file's text. */
export interface Finding extends Span {
  readonly cue: CueName;
  /** The file's own characters in the span, markup included. */
  readonly text: string;
  /** The flagged words, lower-cased, with no markup and plain typography: the same wherever the phrase stands. */
  readonly phrase: string;
  readonly message: string;
  /** That of the finding's own cue first, then of the findings merged into it. */
  readonly evidence: readonly Evidence[];
  /** Index among the file's segments. */
  readonly segment: number;
}

/** Something that kept text from being checked as asked. */
export interface Problem {
  readonly kind: 'malformed' | 'not-bilingual' | 'unsupported-language' | 'unknown-language' | 'reference' | 'limit';
  readonly message: string;
  readonly span?: Span;
}

export interface CheckResult {
  /** Such as `it` or `pt-BR`; absent where no language could be told. */
  readonly language?: string;
  readonly languageFrom?: 'setting' | 'file' | 'file-name' | 'detection';
  readonly genre?: Genre;
  /** Words checked. */
  readonly words: number;
  /** Absent where the language is unknown or unsupported: `problems` then says so. */
  readonly verdict?: Verdict;
  /** In file order; none overlap. */
  readonly findings: readonly Finding[];
  readonly problems: readonly Problem[];
  /** Segments left unchecked, counted by reason. */
  readonly skipped: Readonly<Record<string, number>>;
}
