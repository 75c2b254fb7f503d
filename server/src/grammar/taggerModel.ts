import type { HashedLists } from '../collections/hashedLists.ts';
import type { TokenData } from '../text/tokenRules.ts';
import type { PartOfSpeech, Tag } from './taggedText.ts';

/** Models hold parts of speech as indexes into this list. */
export const PARTS_OF_SPEECH: readonly PartOfSpeech[] = [
  'NOUN',
  'VERB',
  'ADJ',
  'ADV',
  'PROPN',
  'ADP',
  'AUX',
  'CCONJ',
  'DET',
  'INTJ',
  'NUM',
  'PART',
  'PRON',
  'PUNCT',
  'SCONJ',
  'SYM',
  'X',
];

export const posIndex = (pos: PartOfSpeech): number => PARTS_OF_SPEECH.indexOf(pos);

/** One word of a contraction, or a token that is none. */
export interface SyntacticWord {
  readonly form: string;
  readonly lemma: string;
  readonly tag: Tag;
}

/** How a contraction comes apart. */
export interface Split {
  /** The rewrite that gives the first word's form. */
  readonly head: string;
  readonly rest: readonly SyntacticWord[];
}

/**
 * An analysis is a tag with the rewrite that gives the lemma, and for a contraction its split. The first analyses are
 * the bare parts of speech, in order.
 */
export interface Analyses {
  readonly tags: readonly Tag[];
  readonly rewrites: readonly string[];
  readonly splits: readonly Split[];
  readonly tagOf: Uint16Array;
  readonly rewriteOf: Uint16Array;
  /** An index into `splits` plus one; 0 for none. */
  readonly splitOf: Uint16Array;
}

/** What a treebank says of words. */
export interface LexiconData {
  /** By form: its count, its signature (a summary of its parts of speech), then its analyses, commonest first. */
  readonly words: HashedLists;
  /** By ending and part of speech: pairs of an analysis and its weight. */
  readonly endings: HashedLists;
  /** `hashPair` of each lemma's hash and part of speech, ascending. */
  readonly lemmas: Int32Array;
  /** A bit for each part of speech that a new word may have. */
  readonly openClasses: number;
  /** A bit for each part of speech whose lemmas have a capital. */
  readonly capitalised: number;
}

export interface TaggerModel {
  readonly tokens: TokenData;
  readonly analyses: Analyses;
  readonly lexicon: LexiconData;
  /**
   * What untagged text says of words. By form: its word class, how often it has a capital, then its analyses
   * in the conjugation tables.
   */
  readonly usage: HashedLists;
  readonly weights: Int8Array;
}
