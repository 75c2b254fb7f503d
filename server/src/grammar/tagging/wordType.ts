import { hashPair, hashText } from '../../collections/hash.ts';
import { DIGIT, kindAt, LOWER, UPPER } from '../../text/characters.ts';
import { isWordForm, spellingOf } from '../../text/typography.ts';
import type { Lemma, Word } from '../taggedText.ts';

/** One way to read a word type. */
export interface Reading extends Lemma {
  readonly tag: number;
  readonly analysis: number;
  /** Whether the treebank has this reading, and how it ranks: the tagger learns how far to trust each. */
  readonly standing: number;
}

/** A part of speech that a word type may have. */
export interface Candidate {
  readonly pos: number;
  /** The score of the word's own features. */
  readonly score: number;
  /** Looked up when the candidate is first chosen. */
  readings: readonly Reading[] | undefined;
}

const NO_CANDIDATES: Candidate[] = [];

/** All that the tagger knows of one spelling of a word. `Lexicon.describe` fills it in. */
export class WordType implements Word {
  /** With its case, and normalised typography. */
  readonly spelling: string;
  readonly form: string;
  readonly hash: number;
  readonly isWord: boolean;
  readonly isCapitalised: boolean;
  /** Its pattern of capitals, small letters, digits and signs. */
  readonly shape: number;
  /** Its last three letters. */
  readonly ending: number;
  /** Where its analyses from the treebank lie among the lexicon's items, and those from the conjugation tables. */
  seenFrom = 0;
  seenTo = 0;
  conjugatedFrom = 0;
  conjugatedTo = 0;
  count = 0;
  /** The hash of the form, or of the shape where the form is too rare to learn from. */
  identity = 0;
  signature = 0;
  wordClass = 0;
  casing = 0;
  isConjugated = false;
  /** Its likeliest part of speech plus one, or 0. */
  likelyPos = 0;
  /** A bit for each part of speech that it may have. */
  possible = 0;
  /** Filled in by the tagger. */
  candidates: Candidate[] = NO_CANDIDATES;
  /** Its reading, once it has proved to have no other. */
  only: Reading | undefined = undefined;

  constructor(raw: string) {
    this.spelling = spellingOf(raw);
    this.form = this.spelling.toLowerCase();
    this.hash = hashText(this.form);
    this.isWord = isWordForm(this.form);
    this.isCapitalised = kindAt(this.spelling, 0) === UPPER;
    this.shape = shapeOf(this.spelling);
    this.ending = endingHash(this.form, 3);
  }
}

/** A form shorter than `length` has a hash of its own. */
export function endingHash(form: string, length: number): number {
  let hash = length;
  for (let i = Math.max(0, form.length - length); i < form.length; i++)
    hash = Math.imul(hash ^ form.charCodeAt(i), 0x01000193);
  return hash;
}

function shapeOf(spelling: string): number {
  let shape = 0;
  let previous = 0;
  let repeats = 0;
  for (let i = 0; i < spelling.length; i++) {
    const kind = kindAt(spelling, i);
    const symbol = kind === LOWER || kind === UPPER || kind === DIGIT ? kind : spelling.charCodeAt(i);
    repeats = symbol === previous ? repeats + 1 : 0;
    if (repeats < (kind === DIGIT ? 4 : kind === UPPER ? 2 : 1)) shape = hashPair(shape, symbol);
    previous = symbol;
  }
  return shape;
}
