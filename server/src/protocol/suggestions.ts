import type { Edit, Span } from '../text/span.ts';
import type { DocumentParams, Range, TextEdit } from './requests.ts';

/** How often the corpus has a wording opposite a phrase of another language. */
export interface Attestation {
  readonly phrase: string;
  readonly language: string;
  readonly count: number;
  /** The instances of the phrase that were counted. */
  readonly total: number;
  /** False where the counts are from text whose original side is not known, or is the other. */
  readonly isNative: boolean;
}

/** Wording that may say the same more natively. Only the writer can tell whether it does. */
export interface Alternative {
  readonly text: string;
  readonly attestation?: Attestation;
  /** Absent where markup is in the way. */
  readonly edits?: readonly Edit[];
}

export interface MarkedText {
  readonly text: string;
  readonly marks: readonly Span[];
}

/** A unit of a memory, in the direction of the document at hand. */
export interface MemoryUnit {
  readonly file: string;
  readonly source: MarkedText;
  readonly target: MarkedText;
  /** The side that was written first, where the memory records it. */
  readonly original?: 'source' | 'target';
}

/** One way in which the user's memories render the source words. */
export interface Precedent {
  readonly text: string;
  readonly count: number;
  /** The units that were looked at. */
  readonly total: number;
  /** In how many of `count` this wording is the original. */
  readonly originals: number;
  readonly example: MemoryUnit;
  readonly edits?: readonly Edit[];
}

export interface Advice {
  /** The best first. */
  readonly alternatives: readonly Alternative[];
  readonly precedents: readonly Precedent[];
}

/** The marks are the words in which the two sources differ. */
export interface FuzzyMatch extends MemoryUnit {
  /** From 0 to 1. */
  readonly similarity: number;
}

export interface Concordance {
  /** The marks are the phrase, and the words aligned to it. */
  readonly units: readonly MemoryUnit[];
  readonly hasMore: boolean;
}

/** Something to pick for a selection. */
export interface Choice {
  readonly text: string;
  readonly description: string;
  readonly edits?: readonly TextEdit[];
}

/** What the memories of a document could not answer from. */
export interface MemoryStatus {
  readonly memories: number;
  readonly notices: readonly string[];
}

export interface SuggestionRequests {
  'translationese/alternatives': {
    params: DocumentParams & { readonly range: Range };
    result: { readonly version: number; readonly phrase: string; readonly choices: readonly Choice[] } | null;
  };
  /** Searches for the prose in `range` where there is no `phrase`. It waits for memories that are being indexed. */
  'translationese/memoryConcordance': {
    params: DocumentParams & { readonly phrase?: string; readonly range?: Range };
    result: (Concordance & MemoryStatus & { readonly phrase: string }) | null;
  };
  /** For the unit at the range's start. It waits likewise. */
  'translationese/memoryMatches': {
    params: DocumentParams & { readonly range: Range };
    result: (MemoryStatus & { readonly source?: string; readonly matches: readonly FuzzyMatch[] }) | null;
  };
}
