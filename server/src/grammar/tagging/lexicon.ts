import { hashText } from '../../collections/hash.ts';
import { findKey, type HashedLists } from '../../collections/hashedLists.ts';
import { PLACEHOLDER } from '../../text/placeholder.ts';
import { type Analyses, type LexiconData, posIndex } from '../taggerModel.ts';
import { Guesser } from './guesser.ts';
import { type Reading, WordType } from './wordType.ts';

/** A word seen this often is taken to have shown all its parts of speech. */
export const WELL_KNOWN = 20;
const LEARNABLE = 2;

const VERB = posIndex('VERB');
const PROPN = posIndex('PROPN');
const NAME = 1 << PROPN;
const PUNCT = 1 << posIndex('PUNCT');
const SYM = 1 << posIndex('SYM');
/** Stands for the likeliest part of speech of a new word with a capital. */
const NEW_NAME = 30;

// A reading's standing is its rank within one of these bands.
const SEEN = 0;
const CONJUGATED = 8;
const GUESSED = 16;
/** Added where the treebank has other readings of the word. */
const UNSEEN = 16;
const MOST_READINGS = 6;

/** Says which parts of speech and readings a word may have: from the treebank, the conjugation tables or its ending. */
export class Lexicon {
  readonly #analyses: Analyses;
  readonly #data: LexiconData;
  readonly #usage: HashedLists;
  readonly #posOfTag: Uint8Array;
  readonly #guesser: Guesser;

  constructor(analyses: Analyses, data: LexiconData, usage: HashedLists) {
    this.#analyses = analyses;
    this.#data = data;
    this.#usage = usage;
    this.#posOfTag = Uint8Array.from(analyses.tags, (tag) => posIndex(tag.pos));
    this.#guesser = new Guesser(analyses, data, usage);
  }

  describe(raw: string): WordType {
    const type = new WordType(raw);
    const { words } = this.#data;
    const usage = this.#usage;
    let seen = 0;
    const entry = findKey(words.keys, type.hash);
    if (entry >= 0) {
      const at = words.offsets[entry];
      type.count = words.items[at];
      type.signature = words.items[at + 1];
      type.seenFrom = at + 2;
      type.seenTo = words.offsets[entry + 1];
      for (let i = type.seenFrom; i < type.seenTo; i++) seen |= 1 << this.#posOf(words.items[i]);
    }
    const used = findKey(usage.keys, type.hash);
    if (used >= 0) {
      const at = usage.offsets[used];
      type.wordClass = usage.items[at];
      type.casing = usage.items[at + 1];
      type.conjugatedFrom = at + 2;
      type.conjugatedTo = usage.offsets[used + 1];
      type.isConjugated = type.conjugatedTo > type.conjugatedFrom;
      if (type.count < WELL_KNOWN)
        for (let i = at + 2; i < type.conjugatedTo; i++) seen |= 1 << this.#posOf(usage.items[i]);
    }
    type.identity = type.count >= LEARNABLE ? type.hash : type.shape;
    type.likelyPos = type.signature & 31 || (type.isCapitalised ? NEW_NAME : type.isConjugated ? VERB + 1 : 0);
    type.possible = this.#possiblePos(type, seen);
    return type;
  }

  /** The readings of a word as one part of speech, likeliest first; never none. */
  readings(type: WordType, pos: number): Reading[] {
    const readings: Reading[] = [];
    this.#addListed(readings, type, pos, this.#data.words.items, type.seenFrom, type.seenTo, SEEN);
    const seen = readings.length;
    const unseen = seen > 0 ? UNSEEN : 0;
    this.#addListed(
      readings,
      type,
      pos,
      this.#usage.items,
      type.conjugatedFrom,
      type.conjugatedTo,
      CONJUGATED + unseen,
    );
    // A rare verb may have uses that the treebank happens to lack.
    if (readings.length === 0 || (pos === VERB && type.count < WELL_KNOWN && !type.isConjugated)) {
      for (const { analysis, lemma, doubt } of this.#guesser.guess(type.form, pos, readings[0]?.text)) {
        this.#add(readings, type, analysis, lemma, GUESSED + unseen + doubt);
      }
    }
    if (readings.length === 0) this.#add(readings, type, pos, type.form, SEEN);
    return readings;
  }

  #posOf(analysis: number): number {
    return this.#posOfTag[this.#analyses.tagOf[analysis]];
  }

  #possiblePos(type: WordType, seen: number): number {
    if (type.count >= WELL_KNOWN) return type.isCapitalised ? seen | NAME : seen;
    if (type.isWord || /[\p{L}\p{N}]/u.test(type.form)) return seen | this.#data.openClasses;
    // A placeholder mostly stands for a name, and read as one it leaves its neighbours' tags right.
    if (type.form === PLACEHOLDER) return NAME;
    return seen || (/^\p{P}+$/u.test(type.form) ? PUNCT : SYM);
  }

  #addListed(
    readings: Reading[],
    type: WordType,
    pos: number,
    items: Uint16Array,
    from: number,
    to: number,
    band: number,
  ): void {
    const before = readings.length;
    for (let i = from; i < to; i++) {
      if (this.#posOf(items[i]) !== pos) continue;
      const lemma = this.#guesser.lemma(items[i], type.form) ?? type.form;
      const isOtherVerb = before > 0 && type.count >= WELL_KNOWN && lemma !== readings[0].text;
      if (!isOtherVerb) this.#add(readings, type, items[i], lemma, band + readings.length - before);
    }
  }

  #add(readings: Reading[], type: WordType, analysis: number, lemma: string, standing: number): void {
    const tag = this.#analyses.tagOf[analysis];
    if (readings.length === MOST_READINGS) return;
    for (let i = 0; i < readings.length; i++) if (readings[i].tag === tag) return;
    const isUnchanged = lemma === type.form;
    const pos = this.#posOfTag[tag];
    let text = lemma;
    if (isUnchanged && (pos === PROPN || !type.isWord)) text = type.spelling;
    else if (this.#data.capitalised & (1 << pos)) text = lemma.replace(/^.|-./g, (first) => first.toUpperCase());
    const hash = isUnchanged ? type.hash : hashText(lemma.toLowerCase());
    readings.push({ text, hash, tag, analysis, standing });
  }
}
