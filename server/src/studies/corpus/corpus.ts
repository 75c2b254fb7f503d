import { partitionPoint } from '../../collections/partitionPoint.ts';
import type { TreebankSentence } from '../../grammar/conllu.ts';
import type { Tag } from '../../grammar/taggedText.ts';
import type { MappedText } from '../../text/mappedText.ts';
import type { Tokens } from '../../text/tokens.ts';

/** `test` and `unlabelled` texts are only ever scored. */
export type Role = 'study' | 'test' | 'unlabelled';

export interface CorpusText {
  readonly name: string;
  readonly file: string;
  readonly role: Role;
  /** Whether the side in the study's language is a translation. */
  readonly translated: boolean;
  readonly originalLanguage?: string;
  /** The author or speaker. */
  readonly group: string;
  /** The segments of each of the study's languages; two sides are aligned one to one. */
  readonly sides: readonly (readonly MappedText[])[];
  /** Tagging from outside: a sentence for each segment. */
  readonly treebank?: readonly TreebankSentence[];
}

/** A type is a word form with one analysis. Without tagging, `tags` is empty and only the forms mean anything. */
export interface Types {
  readonly forms: readonly string[];
  readonly lemmas: readonly string[];
  readonly tagOf: readonly number[];
  readonly tags: readonly Tag[];
}

/** Segments as one run of types. An end is the index after the last token. */
export interface Annotation {
  readonly types: Types;
  readonly tokens: Int32Array;
  readonly sentenceEnds: Int32Array;
  readonly segmentEnds: Int32Array;
}

/** All the texts in one language. */
export interface AnnotatedSide extends Annotation {
  readonly language: string;
  /** Gives a segment's tokens again, for their places are not kept. */
  readonly tokenise: (segment: string) => Tokens;
  /** The adverbs of an open class, such as those in -mente, in the notation of word classes. */
  readonly derivedAdverbs: readonly string[];
}

/** A piece is a sentence or, with two sides, an aligned segment. */
export interface Side extends AnnotatedSide {
  readonly pieceEnds: Int32Array;
  /** Of the word forms of each piece. */
  readonly pieceHashes: Int32Array;
  /** The words before each piece, and at last in all. */
  readonly wordsBefore: Int32Array;
}

export interface Corpus {
  readonly texts: readonly CorpusText[];
  readonly sides: readonly Side[];
  /** For each text, the index after its last piece. */
  readonly textEnds: Int32Array;
}

/** Where an item starts, given where each ends. */
export const startOf = (ends: ArrayLike<number>, item: number): number => (item === 0 ? 0 : ends[item - 1]);

/** The item that holds a position, given where each ends. */
export const itemAt = (ends: ArrayLike<number>, position: number): number =>
  partitionPoint(ends.length, (item) => ends[item] <= position);

export const isTagged = ({ types }: Annotation): boolean => types.tags.length > 0;

/** Texts of one source stand together in a corpus, and may be joined. */
export const sourceOf = ({ role, translated, originalLanguage, group }: CorpusText): string =>
  `${role} ${translated} ${originalLanguage} ${group}`;
