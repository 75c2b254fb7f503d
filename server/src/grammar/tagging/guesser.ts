import { hashPair, hashText } from '../../collections/hash.ts';
import { findKey, type HashedLists } from '../../collections/hashedLists.ts';
import { type Analyses, type LexiconData, posIndex } from '../taggerModel.ts';
import { applyRewrite, parseRewrite, type Rewrite } from './lemmaRewrite.ts';
import { endingHash } from './wordType.ts';

export const LONGEST_ENDING = 7;

export const endingKey = (form: string, length: number, pos: number): number => hashPair(endingHash(form, length), pos);

export interface Guess {
  readonly analysis: number;
  lemma: string;
  weight: number;
  /** How many times its weight must double to reach that of the best guess. */
  doubt: number;
}

/** Each shorter ending counts for this share of the one before. */
const BACK_OFF = 0.5;
const ENDINGS_USED = 3;
const KNOWN_LEMMA_BONUS = 30;
const ATTESTED_LEMMA_BONUS = 8;
const UNCHANGED_BONUS = 4;
/** A known last part counts by its length, less the letters that often match by chance. */
const WEIGHT_PER_LETTER = 100;
const CHANCE_LETTERS = 3.8;
const SHORTEST_HEAD = 4;
const LONGEST_HEAD = 16;
const SHORTEST_MODIFIER = 3;
const MOST_DOUBT = 4;
const COMPOUNDING = [posIndex('NOUN'), posIndex('VERB'), posIndex('ADJ')];

/** Suggests analyses for a word that the treebank lacks: those of words that end alike, if they lead to a real lemma. */
export class Guesser {
  readonly #analyses: Analyses;
  readonly #data: LexiconData;
  readonly #usage: HashedLists;
  readonly #rewrites: (Rewrite | undefined)[];

  constructor(analyses: Analyses, data: LexiconData, usage: HashedLists) {
    this.#analyses = analyses;
    this.#data = data;
    this.#usage = usage;
    this.#rewrites = new Array(analyses.rewrites.length);
  }

  /** Likeliest first. Where the lemma is known already, only analyses that lead to it. */
  guess(form: string, pos: number, knownLemma?: string): Guess[] {
    const guesses = this.#byEnding(form, pos);
    if (knownLemma === undefined && COMPOUNDING.includes(pos)) this.#addByHead(guesses, form, pos);
    let best = 0;
    for (const guess of guesses) {
      guess.lemma = this.lemma(guess.analysis, form) ?? '';
      if (guess.lemma === '' || (knownLemma !== undefined && guess.lemma !== knownLemma)) guess.weight = 0;
      else if (knownLemma === undefined && guesses.length > 1) guess.weight *= this.#bonus(guess.lemma, form, pos);
      best = Math.max(best, guess.weight);
    }
    const likely = guesses.filter(({ weight }) => weight > best / 2 ** MOST_DOUBT);
    for (const guess of likely) guess.doubt = Math.round(Math.log2(best / guess.weight));
    return likely.length > 1 ? likely.sort((a, b) => b.weight - a.weight) : likely;
  }

  /** Undefined where the analysis does not fit the form. */
  lemma(analysis: number, form: string): string | undefined {
    const index = this.#analyses.rewriteOf[analysis];
    if (index === 0) return form;
    this.#rewrites[index] ??= parseRewrite(this.#analyses.rewrites[index]);
    return applyRewrite(this.#rewrites[index], form);
  }

  #byEnding(form: string, pos: number): Guess[] {
    const { keys, offsets, items } = this.#data.endings;
    const guesses: Guess[] = [];
    let used = 0;
    for (let length = Math.min(LONGEST_ENDING, form.length); length >= 0 && used < ENDINGS_USED; length--) {
      const list = findKey(keys, endingKey(form, length, pos));
      if (list < 0) continue;
      const share = BACK_OFF ** used++;
      for (let i = offsets[list]; i < offsets[list + 1]; i += 2) addWeight(guesses, items[i], items[i + 1] * share);
    }
    return guesses;
  }

  /** A compound inflects as its last part does: "Pachtverträgen" as "Verträgen". */
  #addByHead(guesses: Guess[], form: string, pos: number): void {
    const { keys, offsets, items } = this.#data.words;
    const { tags, tagOf } = this.#analyses;
    for (
      let start = Math.max(SHORTEST_MODIFIER, form.length - LONGEST_HEAD);
      start <= form.length - SHORTEST_HEAD;
      start++
    ) {
      const entry = findKey(keys, hashText(form.slice(start)));
      if (entry < 0) continue;
      let rank = 0;
      for (let i = offsets[entry] + 2; i < offsets[entry + 1]; i++) {
        if (posIndex(tags[tagOf[items[i]]].pos) !== pos) continue;
        addWeight(guesses, items[i], (WEIGHT_PER_LETTER * (form.length - start - CHANCE_LETTERS)) / ++rank);
      }
      if (rank > 0) return;
    }
  }

  #bonus(lemma: string, form: string, pos: number): number {
    const hash = hashText(lemma);
    if (findKey(this.#data.lemmas, hashPair(hash, pos)) >= 0) return KNOWN_LEMMA_BONUS;
    if (lemma === form) return UNCHANGED_BONUS;
    return findKey(this.#usage.keys, hash) >= 0 ? ATTESTED_LEMMA_BONUS : 1;
  }
}

function addWeight(guesses: Guess[], analysis: number, weight: number): void {
  for (const guess of guesses) {
    if (guess.analysis !== analysis) continue;
    guess.weight += weight;
    return;
  }
  guesses.push({ analysis, lemma: '', weight, doubt: 0 });
}
