import { hashText } from '../../collections/hash.ts';
import type { Tag } from '../taggedText.ts';
import { posIndex } from '../taggerModel.ts';
import { row, toRows } from './featureRows.ts';
import { endingHash, type Reading, WordType } from './wordType.ts';

// A feature's value joins hashes and small numbers by exclusive or, shifted apart where they could cancel out.
// Stored weights depend on everything in this file, so a change here is a change of the model's format.

/** Writes the rows that depend on the word alone, and gives their number. */
export function ownFeatures(word: WordType, rows: Int32Array): number {
  const { form, shape, signature } = word;
  const familiarity = 32 - Math.clz32(Math.min(word.count, 16));
  const lastOne = endingHash(form, 1);
  const lastTwo = endingHash(form, 2);
  const firstTwo = form.length > 1 ? form.charCodeAt(0) ^ (form.charCodeAt(1) << 8) : 0;
  let n = 0;
  rows[n++] = word.identity;
  rows[n++] = word.identity ^ (shape >> 1);
  rows[n++] = signature ^ (familiarity << 16);
  rows[n++] = signature ^ shape;
  rows[n++] = shape ^ word.casing;
  rows[n++] = word.wordClass;
  rows[n++] = word.wordClass ^ shape;
  rows[n++] = (word.isConjugated ? 1 : 0) ^ (word.likelyPos << 1) ^ (familiarity << 8);
  rows[n++] = word.wordClass ^ lastOne;
  rows[n++] = shape ^ Math.min(form.length, 12);
  rows[n++] = lastOne;
  rows[n++] = lastTwo;
  rows[n++] = word.ending;
  rows[n++] = endingHash(form, 4);
  rows[n++] = endingHash(form, 5);
  rows[n++] = lastTwo ^ shape;
  rows[n++] = firstTwo;
  rows[n++] = form.length > 3 ? firstTwo ^ (form.charCodeAt(2) << 16) ^ (form.charCodeAt(3) << 23) : 0;
  return toRows(rows, n, 0);
}

/** The row whose labels are the standings of a word's readings. */
export const standingRow = (word: WordType): number => row(88, 32 - Math.clz32(Math.min(word.count, 32)));

const EDGE = new WordType('');
EDGE.signature = EDGE.wordClass = EDGE.identity = 0xffff;
EDGE.likelyPos = 31;

const LIKELY_VERB = posIndex('VERB') + 1;
const LIKELY_PUNCTUATION = posIndex('PUNCT') + 1;
const CLAUSE_REACH = 10;
const AGREEING = ['Person', 'Number', 'Gender'];

// What a word's tag tells the words after it.
const VERB = 1;
const FINITE = 2;
const SUBJECT = 3;
const PRONOUN = 4;
const LINK = 5;
const NOMINAL = 6;

function roleOf({ pos, features }: Tag): number {
  if (pos === 'SCONJ' || features.PronType?.includes('Rel')) return LINK;
  if (pos === 'VERB' || pos === 'AUX') return features.VerbForm === 'Fin' ? FINITE : VERB;
  if (pos !== 'PRON') return pos === 'NOUN' || pos === 'PROPN' || pos === 'DET' ? NOMINAL : 0;
  const mayBeSubject = features.PronType === 'Prs' && !features.Clitic && !features.Poss;
  return mayBeSubject && (features.Case?.includes('Nom') ?? true) ? SUBJECT : PRONOUN;
}

/** Numbers the distinct keys, from `first`. */
function numbered(keys: readonly string[], first: number): Uint16Array {
  const distinct = [...new Set(keys)];
  return Uint16Array.from(keys, (key) => first + distinct.indexOf(key));
}

/** Walks along a sentence, and remembers what the tags so far say about the next word. */
export class Context {
  /** A tag is scored as two labels, so that rare tags learn from common ones: how it agrees, and all the rest. */
  readonly agreementOf: Uint16Array;
  readonly functionOf: Uint16Array;
  /** For each tag, the hash of a coarser class. */
  readonly #classes: Int32Array;
  readonly #roles: Uint8Array;
  /** For each tag, its person and number as one code; 0 where it lacks either. */
  readonly #persons: Uint8Array;
  #words: readonly WordType[] = [];
  #at = 0;
  #end = 0;
  #before = EDGE;
  #twoBefore = EDGE;
  #tag = 0;
  #lemma = 0;
  #class = 0;
  #secondClass = 0;
  #verbClass = 0;
  #verbLemma = 0;
  #clauseVerb = 0;
  #pronoun = 0;
  #subjectPerson = 0;
  #link = 0;
  #nominalTag = 0;

  constructor(tags: readonly Tag[]) {
    const keysOf = (agreeing: boolean) =>
      tags.map(({ features, fused }) => {
        const chosen = Object.entries(features).filter(([name]) => AGREEING.includes(name) === agreeing);
        return `${chosen} ${agreeing ? '' : fused}`;
      });
    this.agreementOf = numbered(keysOf(true), 0);
    this.functionOf = numbered(keysOf(false), Math.max(...this.agreementOf) + 1);
    this.#classes = Int32Array.from(tags, ({ pos, features, fused }) =>
      hashText([pos, features.VerbForm, features.PronType, features.Poss, features.Clitic, fused[0]].join()),
    );
    this.#roles = Uint8Array.from(tags, roleOf);
    this.#persons = Uint8Array.from(tags, ({ features }) =>
      features.Person && features.Number ? 2 * features.Person.charCodeAt(0) + (features.Number === 'Sing' ? 0 : 1) : 0,
    );
  }

  begin(words: readonly WordType[], start: number, end: number): void {
    this.#words = words;
    this.#at = start;
    this.#end = end;
    this.#before = this.#twoBefore = EDGE;
    this.#tag = 0xfff;
    this.#lemma = this.#class = this.#secondClass = this.#verbClass = this.#verbLemma = this.#clauseVerb = 0;
    this.#pronoun = this.#subjectPerson = this.#link = this.#nominalTag = 0;
  }

  /** Moves past the current word, now that it is read. */
  advance({ tag, hash }: Reading): void {
    const word = this.#words[this.#at++];
    const role = this.#roles[tag];
    this.#twoBefore = this.#before;
    this.#before = word;
    this.#tag = tag;
    this.#lemma = hash;
    this.#secondClass = this.#class;
    this.#class = this.#classes[tag];
    if (role === 0) return;
    if (role !== PRONOUN) this.#subjectPerson = role === SUBJECT ? this.#persons[tag] : 0;
    if (role === NOMINAL) this.#nominalTag = tag;
    else if (role <= FINITE) {
      this.#verbClass = this.#clauseVerb = this.#class;
      this.#verbLemma = hash;
    } else if (role === LINK) {
      this.#link = word.hash ^ tag;
      this.#clauseVerb = 1;
      this.#pronoun = 0;
    } else this.#pronoun = word.hash;
  }

  #ahead(distance: number): WordType {
    return this.#at + distance < this.#end ? this.#words[this.#at + distance] : EDGE;
  }

  /** Writes the rows that mostly settle the current word's part of speech, and gives their number. */
  firstPosFeatures(rows: Int32Array): number {
    const { identity } = this.#words[this.#at];
    const before = this.#before;
    const next = this.#ahead(1);
    const second = this.#ahead(2);
    const last = this.#class;
    let n = 0;
    rows[n++] = this.#tag;
    rows[n++] = last ^ (this.#secondClass >> 1);
    rows[n++] = before.identity;
    rows[n++] = this.#twoBefore.identity;
    rows[n++] = next.identity;
    rows[n++] = second.identity;
    rows[n++] = next.signature;
    rows[n++] = next.ending;
    rows[n++] = next.wordClass;
    rows[n++] = before.wordClass;
    rows[n++] = last ^ next.likelyPos ^ (second.likelyPos << 5);
    rows[n++] = identity ^ last;
    rows[n++] = identity ^ next.likelyPos;
    return toRows(rows, n, 24);
  }

  /** The same for the rest of the rows, which only a close call needs. */
  furtherPosFeatures(rows: Int32Array): number {
    const word = this.#words[this.#at];
    const before = this.#before;
    const next = this.#ahead(1);
    const { identity } = word;
    const kind = (word.signature || word.wordClass + 0x1000) << 10;
    const nextPos = next.likelyPos;
    const last = this.#class;
    let n = 0;
    rows[n++] = identity ^ (before.identity >> 1);
    rows[n++] = identity ^ (next.identity >> 1);
    rows[n++] = identity ^ nextPos ^ (this.#ahead(2).likelyPos << 5);
    rows[n++] = identity ^ next.wordClass;
    rows[n++] = kind ^ last;
    rows[n++] = kind ^ nextPos;
    rows[n++] = word.shape ^ (before.shape >> 1) ^ (next.shape >> 2);
    rows[n++] = word.shape ^ word.casing ^ last;
    rows[n++] = word.ending ^ this.#tag;
    rows[n++] = this.#clauseVerb ^ kind;
    rows[n++] = this.#clauseVerb ^ (last >> 1) ^ nextPos;
    rows[n++] = this.#verbLemma ^ word.ending;
    rows[n++] = this.#lemma ^ kind;
    rows[n++] = identity ^ this.#verbAhead();
    rows[n++] = identity ^ this.#verbClass;
    rows[n++] = last ^ nextPos;
    return toRows(rows, n, 37);
  }

  /** Whether the rest of the clause seems to hold a verb: it tells an auxiliary from a main verb. */
  #verbAhead(): number {
    const last = Math.min(this.#end, this.#at + CLAUSE_REACH);
    for (let i = this.#at + 1; i < last; i++) {
      const { likelyPos } = this.#words[i];
      if (likelyPos === LIKELY_VERB || likelyPos === LIKELY_PUNCTUATION) return likelyPos;
    }
    return 0;
  }

  /** Writes the rows that choose among the readings of the current word's part of speech, and gives their number. */
  readingFeatures(rows: Int32Array): number {
    const word = this.#words[this.#at];
    const next = this.#ahead(1);
    let n = 0;
    rows[n++] = word.identity;
    rows[n++] = word.ending;
    rows[n++] = word.wordClass;
    rows[n++] = this.#tag;
    rows[n++] = this.#before.identity;
    rows[n++] = this.#twoBefore.identity;
    rows[n++] = this.#class ^ (this.#secondClass >> 1);
    rows[n++] = next.identity;
    rows[n++] = next.wordClass;
    rows[n++] = this.#pronoun;
    rows[n++] = this.#link ^ this.#clauseVerb;
    rows[n++] = this.#verbLemma ^ this.#clauseVerb;
    rows[n++] = this.#nominalTag ^ this.#clauseVerb;
    rows[n++] = word.identity ^ this.#class;
    return toRows(rows, n, 60);
  }

  /** Whether a tag is that of a finite verb which agrees with a subject pronoun just before it. */
  agreesWithSubject(tag: number): boolean {
    return this.#subjectPerson !== 0 && this.#persons[tag] === this.#subjectPerson && this.#roles[tag] === FINITE;
  }
}
