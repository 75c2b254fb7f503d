// Corpus studies: what a study file says, and the plain data that a run gives.

import type { Range } from './requests.ts';

export const STUDY_SUFFIX = '.study.json';

export const EXPERIMENTS = {
  baroni: "Run Baroni and Bernardini's 24 classifiers and their combinations",
  removal: 'Remove word classes, against frequency-matched controls',
  readers: "Score the blind test's readers beside the classifier",
  kurokawa: 'Tell the direction of blocks and sentences, after Kurokawa et al.',
  divergence: 'List the most characteristic n-grams, by Kullback-Leibler divergence',
  keyness: 'List overused and underused n-grams, with effect size and dispersion',
  measures: 'Compare sentence length, lexical density and richness',
  length: 'Measure accuracy by text length',
  sources: 'Tell the source language',
  transfer: 'Train on this corpus and test on another',
  rank: 'Rank unlabelled texts by score',
} as const;
export type Experiment = keyof typeof EXPERIMENTS;

export const STUDY_REPRESENTATIONS = ['form', 'lemma', 'pos', 'mixed'] as const;
export type StudyRepresentation = (typeof STUDY_REPRESENTATIONS)[number];
export const DESIGNS = ['sections', 'grouped', 'ordinary'] as const;
export const UNITS = ['blocks', 'sentences'] as const;
export const WEIGHTINGS = ['counts', 'tfidf'] as const;

/** A path is a file or a folder. The forms add up. */
export interface CorpusSource {
  readonly original?: readonly string[];
  readonly translated?: readonly string[];
  readonly manifest?: readonly string[];
  /** Bilingual files, by the language that they were first written in. */
  readonly bilingual?: Readonly<Record<string, readonly string[]>>;
}

export const STUDY_SETTINGS = {
  otherLanguage: 'the second language of a parallel corpus',
  unlabelled: 'the texts to rank',
  answers: "the file of the readers' judgements",
  seed: 'the seed of every random choice; 1 by default',
  words: 'join the texts of each group, and cut them into parts of up to this many words',
  minWords: 'leave out shorter texts',
  ratio: 'subsample to this many originals for each translation',
  design: 'balanced test sections, or k-fold with or without keeping each group in one fold',
  folds: "the number of folds; the paper's by default",
  cost: "the SVM's C; 1 by default",
  representations: 'only these representations',
  lengths: 'only these lengths of n-gram',
  weightings: 'only these weightings',
  units: 'only blocks, or only sentences',
  sides: 'only these sides: a language, or both',
  classes: "word classes to remove instead of the paper's",
  top: 'the n-grams listed for each class; 20 by default',
} as const;

export interface Study {
  readonly version: 1;
  readonly language: string;
  readonly otherLanguage?: string;
  readonly corpus: CorpusSource;
  readonly testCorpus?: CorpusSource;
  readonly unlabelled?: readonly string[];
  readonly answers?: string;
  readonly experiments: readonly Experiment[];
  readonly seed?: number;
  readonly words?: number;
  readonly minWords?: number;
  readonly ratio?: number;
  readonly design?: (typeof DESIGNS)[number];
  readonly folds?: number;
  readonly cost?: number;
  readonly representations?: readonly StudyRepresentation[];
  readonly lengths?: readonly number[];
  readonly weightings?: readonly (typeof WEIGHTINGS)[number][];
  readonly units?: readonly (typeof UNITS)[number][];
  readonly sides?: readonly string[];
  readonly classes?: Readonly<Record<string, string>>;
  readonly top?: number;
}

export interface Column {
  readonly key: string;
  readonly title: string;
  /** The decimals shown of a number; absent for text. */
  readonly digits?: number;
  /** Rows may also have `KEYLow` and `KEYHigh`. */
  readonly hasInterval?: boolean;
}

/** A row with `ngram` is a `ConcordanceQuery`; one with `file` stands for that file. */
export type Row = Readonly<Record<string, string | number | undefined>>;

export interface Table {
  /** Unique in a result: its key in JSON, and its file's name in an export. */
  readonly id: string;
  readonly title: string;
  readonly method: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  /** Whole SVG documents that draw the table. */
  readonly charts?: readonly string[];
}

export interface StudyResult {
  readonly study: Study;
  /** The version of the program. */
  readonly release: string;
  readonly seed: number;
  /** Changes with any text or label of the corpus. */
  readonly fingerprint: string;
  readonly warnings: readonly string[];
  readonly tables: readonly Table[];
}

export interface ConcordanceQuery {
  /** Units with spaces between. */
  readonly ngram: string;
  readonly representation: StudyRepresentation;
}

export interface ConcordanceLine {
  readonly translated: boolean;
  readonly name: string;
  readonly file: string;
  readonly range?: Range;
  readonly before: string;
  readonly match: string;
  readonly after: string;
}

export interface Concordance extends ConcordanceQuery {
  /** All occurrences; the lines are an even sample of each class's. */
  readonly original: number;
  readonly translated: number;
  readonly lines: readonly ConcordanceLine[];
}

export type Judgement = 'original' | 'translated';

export interface Reader {
  readonly name: string;
  readonly translator?: boolean;
  /** By the id of a text of the blind test. */
  readonly judgements: Readonly<Record<string, Judgement>>;
  readonly comments?: Readonly<Record<string, string>>;
}

/** Nothing in it tells its class. */
export interface BlindText {
  readonly id: string;
  readonly paragraphs: readonly string[];
}

export interface ModelSummary {
  readonly language: string;
  readonly words: number;
  /** Expected on texts of 1,000 words, from the scores of sources that training left out. */
  readonly accuracy: number;
  readonly minedCues: number;
  readonly warnings: readonly string[];
}
