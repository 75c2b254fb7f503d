import { hashPair, hashText } from '../text/hash.ts';
import type { Tag } from './taggedText.ts';
import { endingHash, type Reading, WordType } from './wordType.ts';

// A feature is a row of the weight table; the weight for a part of speech or a tag lies that far along the row.
// Stored weights depend on everything in this file, so a change here is a change of the model's format.

export const TABLE_BITS = 21;
export const MOST_FEATURES = 64;

export const row = (template: number, a: number, b = 0): number =>
  Math.imul(Math.imul(a + template * 0x3c6ef37, 0x9e3779b1) ^ (a >>> 16) ^ Math.imul(b, 0x85ebca6b), 0x2c1b3c6d) >>>
  (32 - TABLE_BITS);

/** Writes the rows that depend on the word alone from `at` on, and gives where they end. */
export function ownFeatures(word: WordType, rows: Int32Array, at: number): number {
  const { form, shape } = word;
  const familiarity = 32 - Math.clz32(Math.min(word.count, 16));
  let n = at;
  rows[n++] = row(1, word.identity);
  rows[n++] = row(2, word.identity, shape);
  rows[n++] = row(3, word.signature, familiarity);
  rows[n++] = row(4, word.signature, shape);
  rows[n++] = row(5, shape, word.casing);
  rows[n++] = row(6, word.wordClass);
  rows[n++] = row(7, word.usualPos, Math.min(familiarity, 2));
  rows[n++] = row(8, word.usualPos, shape);
  rows[n++] = row(9, word.wordClass, endingHash(form, 1));
  rows[n++] = row(10, Math.min(form.length, 12), shape);
  rows[n++] = row(11, endingHash(form, 1));
  rows[n++] = row(12, endingHash(form, 2));
  rows[n++] = row(13, word.ending);
  rows[n++] = row(14, endingHash(form, 4));
  rows[n++] = row(15, endingHash(form, 5));
  rows[n++] = row(16, endingHash(form, 2), shape);
  const two = hashPair(form.charCodeAt(0), form.length > 1 ? form.charCodeAt(1) : 0);
  rows[n++] = row(17, two);
  rows[n++] = row(18, two, form.length > 3 ? hashPair(form.charCodeAt(2), form.charCodeAt(3)) : 0);
  return n;
}

const EDGE = new WordType('');
EDGE.signature = EDGE.wordClass = EDGE.usualPos = EDGE.identity = -1;

const VERB = 1;
const PRONOUN = 2;
const LINK = 4;
const NOMINAL = 8;

/** Walks along a sentence, and remembers what the tags so far say about the next word. */
export class Context {
  /** For each tag, a coarser class. */
  readonly #classes: Int32Array;
  readonly #roles: Uint8Array;
  #words: readonly WordType[] = [];
  #at = 0;
  #end = 0;
  #before = EDGE;
  #twoBefore = EDGE;
  #tag = -1;
  #lemma = 0;
  #class = 0;
  #secondClass = 0;
  #thirdClass = 0;
  #verbClass = 0;
  #verbLemma = 0;
  #clauseVerb = 0;
  #pronoun = 0;
  #link = 0;
  #nominalTag = 0;

  constructor(tags: readonly Tag[]) {
    this.#classes = Int32Array.from(tags, ({ pos, features, fused }) =>
      hashText([pos, features.VerbForm, features.PronType, features.Poss, features.Clitic, fused[0]].join()),
    );
    this.#roles = Uint8Array.from(tags, ({ pos, features }) => {
      if (pos === 'SCONJ' || features.PronType?.includes('Rel')) return LINK;
      if (pos === 'VERB' || pos === 'AUX') return VERB;
      if (pos === 'PRON') return PRONOUN;
      return pos === 'NOUN' || pos === 'PROPN' || pos === 'DET' ? NOMINAL : 0;
    });
  }

  begin(words: readonly WordType[], start: number, end: number): void {
    this.#words = words;
    this.#at = start;
    this.#end = end;
    this.#before = this.#twoBefore = EDGE;
    this.#tag = -1;
    this.#lemma = this.#class = this.#secondClass = this.#thirdClass = 0;
    this.#verbClass = this.#verbLemma = this.#clauseVerb = this.#pronoun = this.#link = this.#nominalTag = 0;
  }

  /** Moves past the current word, now that it is read. */
  advance(reading: Reading): void {
    const word = this.#words[this.#at++];
    const { tag } = reading;
    this.#twoBefore = this.#before;
    this.#before = word;
    this.#tag = tag;
    this.#lemma = reading.hash;
    this.#thirdClass = this.#secondClass;
    this.#secondClass = this.#class;
    this.#class = this.#classes[tag];
    const role = this.#roles[tag];
    if (role === VERB) {
      this.#verbClass = this.#clauseVerb = this.#class;
      this.#verbLemma = reading.hash;
    } else if (role === NOMINAL) this.#nominalTag = tag;
    else if (role === PRONOUN) this.#pronoun = word.hash;
    else if (role === LINK) {
      this.#link = word.hash ^ tag;
      this.#clauseVerb = 1;
      this.#pronoun = 0;
    }
  }

  #ahead(distance: number): WordType {
    return this.#at + distance < this.#end ? this.#words[this.#at + distance] : EDGE;
  }

  /** Writes the rows that choose the current word's part of speech, and gives their number. */
  posFeatures(rows: Int32Array): number {
    const word = this.#words[this.#at];
    const before = this.#before;
    const next = this.#ahead(1);
    const second = this.#ahead(2);
    const { identity, signature } = word;
    const kind = signature || word.usualPos + 0x8000;
    const nextKind = likelyPos(next);
    const nextTwo = nextKind * 64 + likelyPos(second);
    const last = this.#class;
    let n = 0;
    rows[n++] = row(20, this.#tag);
    rows[n++] = row(21, last, this.#secondClass);
    rows[n++] = row(22, last ^ (this.#thirdClass >> 1), this.#secondClass);
    rows[n++] = row(23, before.identity);
    rows[n++] = row(24, this.#twoBefore.identity);
    rows[n++] = row(25, next.identity);
    rows[n++] = row(26, second.identity);
    rows[n++] = row(27, next.signature);
    rows[n++] = row(28, next.ending);
    rows[n++] = row(29, next.wordClass);
    rows[n++] = row(30, before.wordClass);
    rows[n++] = row(31, last, nextKind);
    rows[n++] = row(32, nextTwo, likelyPos(this.#ahead(3)));
    rows[n++] = row(33, identity, last);
    rows[n++] = row(34, identity, nextKind);
    rows[n++] = row(35, identity, before.identity);
    rows[n++] = row(36, identity, next.identity);
    rows[n++] = row(37, identity, nextTwo);
    rows[n++] = row(38, identity, next.wordClass);
    rows[n++] = row(39, kind, last);
    rows[n++] = row(40, kind, nextKind);
    rows[n++] = row(41, word.shape ^ (before.shape >> 1), next.shape);
    rows[n++] = row(42, word.shape ^ word.casing, last);
    rows[n++] = row(43, word.ending, this.#tag);
    rows[n++] = row(44, this.#clauseVerb, kind);
    rows[n++] = row(45, this.#clauseVerb ^ (last >> 1), nextKind);
    rows[n++] = row(46, this.#verbLemma, word.ending);
    rows[n++] = row(47, this.#lemma, kind);
    rows[n++] = row(48, identity, this.#verbAhead());
    rows[n++] = row(49, identity, this.#verbClass);
    return n;
  }

  /** What the rest of the clause seems to hold: it tells an auxiliary from a main verb. */
  #verbAhead(): number {
    const last = Math.min(this.#end, this.#at + 12);
    for (let i = this.#at + 1; i < last; i++) {
      const word = this.#words[i];
      if (word.form === ',') return 1;
      if (likelyPos(word) === LIKELY_VERB) return 2 + (word.wordClass >> 12);
    }
    return 0;
  }

  /** Writes the rows that choose among the readings of the current word's part of speech, and gives their number. */
  readingFeatures(rows: Int32Array): number {
    const word = this.#words[this.#at];
    const next = this.#ahead(1);
    let n = 0;
    rows[n++] = row(60, word.identity);
    rows[n++] = row(61, word.ending);
    rows[n++] = row(62, word.wordClass);
    rows[n++] = row(63, this.#tag);
    rows[n++] = row(64, this.#before.identity);
    rows[n++] = row(65, this.#twoBefore.identity);
    rows[n++] = row(66, this.#class, this.#secondClass);
    rows[n++] = row(67, next.identity);
    rows[n++] = row(68, next.wordClass);
    rows[n++] = row(69, endingHash(next.form, 1), likelyPos(next));
    rows[n++] = row(70, this.#pronoun);
    rows[n++] = row(71, this.#link, this.#clauseVerb);
    rows[n++] = row(72, this.#verbLemma, this.#clauseVerb);
    rows[n++] = row(73, this.#nominalTag, this.#clauseVerb);
    rows[n++] = row(74, word.identity, this.#class);
    rows[n++] = row(75, word.identity, likelyPos(next));
    return n;
  }
}

/** The row whose first weights are those of a reading's standing. */
export const standingRow = (word: WordType): number => row(80, 32 - Math.clz32(Math.min(word.count, 32)));

const LIKELY_VERB = 2;

/** A part of speech plus one, from the low bits of a signature; 0 where nothing is known. */
function likelyPos(word: WordType): number {
  return (word.signature || word.usualPos) & 31 || (word.isCapitalised ? 30 : 0);
}
