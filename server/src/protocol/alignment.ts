// The requests about word alignment and dictionaries.
import type { DocumentParams, Job, Position, Range } from './requests.ts';

export type Side = 'source' | 'target';
type Both<Value> = Readonly<Record<Side, Value>>;

export type Cell = string | number;

export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export interface LocatedWord {
  /** As the prose has it; a placeholder is as the file has it. */
  readonly text: string;
  readonly range: Range;
}

/** Words are given by their places in their sides, from zero. */
export type WordPair = readonly [source: number, target: number];

export interface WordChunk extends Both<{ readonly start: number; readonly end: number }> {
  /** The order of words that explains it, such as `AB=BA`. */
  readonly pattern?: string;
  /** The link found by elimination. */
  readonly inferred?: WordPair;
}

export interface SegmentAlignment extends Both<readonly LocatedWord[]> {
  readonly segmentId: string;
  readonly languages: Partial<Both<string>>;
  /** The names of the dictionaries used. */
  readonly dictionaries: readonly string[];
  /** Why a dictionary is missing, or the segment is not aligned. */
  readonly notices: readonly string[];
  readonly links: readonly WordPair[];
  /** They cover both sides, in order. None where the segment is not aligned. */
  readonly chunks: readonly WordChunk[];
  /** A row for each source word, with a percentage for each target word. Absent past `MATRIX_WORDS`. */
  readonly matrix?: readonly (readonly number[])[];
  readonly cursor?: { readonly side: Side; readonly place: number };
}

/** The most words on one side for which a matrix is sent. */
export const MATRIX_WORDS = 100;

export interface DictionaryChoice {
  /** A file's absolute path, or the languages of a bundled dictionary, such as `en-it`. */
  readonly name: string;
  readonly origin: 'project' | 'bundled';
  /** It is one of those that the document's words are aligned with. */
  readonly inUse: boolean;
}

export interface DictionaryReport {
  readonly title: string;
  readonly notes: readonly string[];
  readonly sections: readonly { readonly title: string; readonly explanation: string; readonly table: Table }[];
}

export const DICTIONARY_UNITS = {
  form: 'Word forms',
  lemma: 'Lemmas',
  'lemma-pos': 'Lemmas with their parts of speech',
  names: 'Word forms, with proper names joined',
  expressions: 'Word forms, with expressions joined',
  'names-expressions': 'Word forms, with names and expressions joined',
} as const;

/** The endings of the files that are read as dictionaries in text. Any other file is taken for a built dictionary. */
export const DICTIONARY_TEXTS = ['ptd', 'tsv', 'csv', 'tbx'];

/** Paths are absolute, and files are read as saved. A language that is not given is that which the files declare, or else that of their words. */
export interface AlignmentJobs {
  'translationese/buildDictionary': Job<
    {
      readonly paths: readonly string[];
      readonly languages?: Both<string>;
      readonly unit?: keyof typeof DICTIONARY_UNITS;
      readonly output: string;
    },
    DictionaryReport
  >;
  /** Looks on both sides. */
  'translationese/lookUp': Job<{ readonly dictionary: string; readonly word: string }, DictionaryReport>;
  'translationese/describeDictionary': Job<{ readonly dictionary: string }, DictionaryReport>;
  /** With a word, sets just its entries side by side. */
  'translationese/compareDictionaries': Job<
    {
      readonly first: string;
      readonly second: string;
      readonly word?: string;
    },
    DictionaryReport
  >;
  /** Writes XLIFF or TSV where `output` ends so, and otherwise TMX. */
  'translationese/alignDocuments': Job<
    Both<string> & { readonly languages?: Both<string>; readonly output: string },
    { readonly units: number; readonly notes: readonly string[] }
  >;
}

export interface AlignmentRequests extends AlignmentJobs {
  /** Of the segment at or nearest the selection; null where the document has no source text. */
  'translationese/alignment': {
    params: DocumentParams & { readonly range: Range };
    result: SegmentAlignment | null;
  };
  /** Those of the document's project, or with no document of the first folder; then the bundled ones. */
  'translationese/dictionaries': {
    params: Partial<DocumentParams> & { readonly position?: Position };
    result: readonly DictionaryChoice[];
  };
}
