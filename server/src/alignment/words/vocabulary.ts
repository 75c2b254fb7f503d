import { sharedArray } from '../../collections/sharedArray.ts';
import { SPELLING_SIZE, stemOf, writeSpelling } from './spelling.ts';

/** The number of a word or stem that was never seen. It has no counts. */
export const UNKNOWN = 0;

/** Numbers the words of one language, and their stems. */
export class Vocabulary {
  readonly #forms = new Map<string, number>();
  readonly #stems = new Map<string, number>();
  /** For each of the lists given, the numbers of its words. */
  readonly numbers: readonly Int32Array[];
  /** The stem of each word. */
  readonly stems: Int32Array;

  constructor(lists: readonly (readonly string[])[]) {
    this.numbers = lists.map((words) => Int32Array.from(words, (word) => enter(this.#forms, word)));
    this.stems = sharedArray(Int32Array, this.#forms.size + 1);
    for (const [word, number] of this.#forms) this.stems[number] = enter(this.#stems, stemOf(word));
  }

  get stemCount(): number {
    return this.#stems.size + 1;
  }

  formNumber(word: string): number {
    return this.#forms.get(word) ?? UNKNOWN;
  }

  stemNumber(word: string): number {
    return this.stems[this.formNumber(word)] || (this.#stems.get(stemOf(word)) ?? UNKNOWN);
  }

  /** Numbers the given words, whether they are known or not. */
  describe(words: readonly string[], facts: WordFacts = newFacts(words.length)): WordFacts {
    words.forEach((word, i) => {
      facts.forms[i] = this.formNumber(word);
      facts.stems[i] = this.stemNumber(word);
      writeSpelling(word, facts.spellings, i * SPELLING_SIZE);
    });
    return facts;
  }
}

/** What the aligner needs to know of each word in a list. */
export interface WordFacts {
  readonly forms: Int32Array;
  readonly stems: Int32Array;
  readonly spellings: Int32Array;
}

export const newFacts = (words: number): WordFacts => ({
  forms: sharedArray(Int32Array, words),
  stems: sharedArray(Int32Array, words),
  spellings: sharedArray(Int32Array, words * SPELLING_SIZE),
});

function enter(numbers: Map<string, number>, key: string): number {
  let number = numbers.get(key);
  if (number === undefined) {
    number = numbers.size + 1;
    numbers.set(key, number);
  }
  return number;
}
