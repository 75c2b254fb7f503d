import { hashPair, hashText } from '../text/hash.ts';
import { PLACEHOLDER } from '../text/placeholder.ts';
import { findKey, type HashedLists } from './hashedLists.ts';
import { applyRewrite, parseRewrite, type Rewrite } from './rewrite.ts';
import { type Analyses, type LexiconData, PARTS_OF_SPEECH, posIndex } from './taggerModel.ts';
import { endingHash, type Reading, WordType } from './wordType.ts';

export const LONGEST_ENDING = 7;
/** A word seen this often is taken to have shown all its parts of speech. */
export const WELL_KNOWN = 20;
const LEARNABLE = 2;
const MOST_READINGS = 5;
const KNOWN_LEMMA_BONUS = 30;
const ATTESTED_LEMMA_BONUS = 6;
const GUESSED = 8;

const PROPN = posIndex('PROPN');
const NAME = 1 << PROPN;
const PUNCT = 1 << posIndex('PUNCT');
const SYM = 1 << posIndex('SYM');

export const endingKey = (form: string, length: number, pos: number): number => hashPair(endingHash(form, length), pos);

/** Says which parts of speech and readings a word may have, from the treebank or else from its ending. */
export class Lexicon {
  readonly #analyses: Analyses;
  readonly #data: LexiconData;
  readonly #usage: HashedLists;
  readonly #posOfTag: readonly number[];
  readonly #rewrites: (Rewrite | undefined)[];
  readonly #candidateLists = new Map<number, readonly number[]>();

  constructor(analyses: Analyses, data: LexiconData, usage: HashedLists) {
    this.#analyses = analyses;
    this.#data = data;
    this.#usage = usage;
    this.#posOfTag = analyses.tags.map((tag) => posIndex(tag.pos));
    this.#rewrites = new Array(analyses.rewrites.length);
  }

  describe(raw: string): WordType {
    const type = new WordType(raw);
    const { keys, offsets, items } = this.#data.words;
    let seen = 0;
    type.entry = findKey(keys, type.hash);
    if (type.entry >= 0) {
      const at = offsets[type.entry];
      type.count = items[at];
      type.signature = items[at + 1];
      for (let i = at + 2; i < offsets[type.entry + 1]; i++) seen |= 1 << this.#posOf(items[i]);
    }
    type.identity = type.count >= LEARNABLE ? type.hash : type.shape;
    const used = findKey(this.#usage.keys, type.hash);
    if (used >= 0) {
      const at = this.#usage.offsets[used];
      type.wordClass = this.#usage.items[at];
      type.casing = this.#usage.items[at + 1];
      type.usualPos = this.#usage.items[at + 2];
    }
    type.candidates = this.#listOf(this.#candidatesOf(type, seen));
    type.readings = new Array(type.candidates.length);
    return type;
  }

  /** The readings of a word as one of its candidates, likeliest first; never none. */
  readings(type: WordType, candidate: number): readonly Reading[] {
    type.readings[candidate] ??= this.#findReadings(type, type.candidates[candidate]);
    return type.readings[candidate];
  }

  #posOf(analysis: number): number {
    return this.#posOfTag[this.#analyses.tagOf[analysis]];
  }

  #candidatesOf(type: WordType, seen: number): number {
    if (type.count >= WELL_KNOWN) return type.isCapitalised ? seen | NAME : seen;
    if (type.isWord || /[\p{L}\p{N}]/u.test(type.form)) return seen | this.#data.openClasses;
    // A placeholder mostly stands for a name, and read as one it leaves its neighbours' tags right.
    if (type.form === PLACEHOLDER) return NAME;
    return seen || (/^\p{P}+$/u.test(type.form) ? PUNCT : SYM);
  }

  #listOf(mask: number): readonly number[] {
    let list = this.#candidateLists.get(mask);
    if (!list) {
      list = [...PARTS_OF_SPEECH.keys()].filter((pos) => mask & (1 << pos));
      this.#candidateLists.set(mask, list);
    }
    return list;
  }

  #findReadings(type: WordType, pos: number): Reading[] {
    const readings: Reading[] = [];
    const { offsets, items } = this.#data.words;
    if (type.entry >= 0) {
      for (let i = offsets[type.entry] + 2; i < offsets[type.entry + 1]; i++) {
        if (this.#posOf(items[i]) !== pos) continue;
        readings.push(this.#reading(type, items[i], this.#lemma(items[i], type.form) ?? type.form, readings.length));
      }
    }
    const isSettled = readings.length > 0 && (type.count >= WELL_KNOWN || pos >= PROPN);
    if (!isSettled) this.#addGuesses(readings, type, pos);
    return readings.length > 0 ? readings : [this.#reading(type, pos, type.form, 0)];
  }

  /** Words that end alike suggest analyses; those that lead to a lemma which exists are preferred. */
  #addGuesses(readings: Reading[], type: WordType, pos: number): void {
    const { keys, offsets, items } = this.#data.endings;
    const { form } = type;
    const guesses: { analysis: number; weight: number; lemma: string }[] = [];
    for (let length = 0; length <= Math.min(LONGEST_ENDING, form.length); length++) {
      const list = findKey(keys, endingKey(form, length, pos));
      if (list < 0) continue;
      for (let i = offsets[list]; i < offsets[list + 1]; i += 2) {
        const analysis = items[i];
        const weight = items[i + 1] * 3 ** length;
        let at = 0;
        while (at < guesses.length && guesses[at].analysis !== analysis) at++;
        if (at < guesses.length) guesses[at].weight += weight;
        else guesses.push({ analysis, weight, lemma: '' });
      }
    }
    let best = 0;
    for (const guess of guesses) {
      guess.lemma = this.#lemma(guess.analysis, form) ?? '';
      if (!guess.lemma || (readings.length > 0 && guess.lemma !== readings[0].text.toLowerCase())) guess.weight = 0;
      else if (readings.length === 0) guess.weight *= this.#bonus(guess.lemma, form, pos);
      best = Math.max(best, guess.weight);
    }
    const likely = guesses.filter(({ weight }) => weight > best / 25).sort((a, b) => b.weight - a.weight);
    for (const { analysis, weight, lemma } of likely) {
      const tag = this.#analyses.tagOf[analysis];
      if (readings.length >= MOST_READINGS || readings.some((reading) => reading.tag === tag)) continue;
      const doubt = Math.round(Math.log2(best / weight));
      readings.push(this.#reading(type, analysis, lemma, (readings[0]?.standing === 0 ? 2 : 1) * GUESSED + doubt));
    }
  }

  #bonus(lemma: string, form: string, pos: number): number {
    const hash = hashText(lemma);
    if (findKey(this.#data.lemmas, hashPair(hash, pos)) >= 0) return KNOWN_LEMMA_BONUS;
    if (lemma === form) return ATTESTED_LEMMA_BONUS / 2;
    return findKey(this.#usage.keys, hash) >= 0 ? ATTESTED_LEMMA_BONUS : 1;
  }

  #lemma(analysis: number, form: string): string | undefined {
    const index = this.#analyses.rewriteOf[analysis];
    if (index === 0) return form;
    this.#rewrites[index] ??= parseRewrite(this.#analyses.rewrites[index]);
    return applyRewrite(this.#rewrites[index], form);
  }

  #reading(type: WordType, analysis: number, lemma: string, standing: number): Reading {
    const isUnchanged = lemma === type.form;
    const pos = this.#posOf(analysis);
    let text = lemma;
    if (isUnchanged && (pos === PROPN || !type.isWord)) text = type.spelling;
    else if (this.#data.capitalised & (1 << pos)) text = lemma[0].toUpperCase() + lemma.slice(1);
    const hash = isUnchanged ? type.hash : hashText(lemma.toLowerCase());
    return { text, hash, tag: this.#analyses.tagOf[analysis], analysis, standing };
  }
}
