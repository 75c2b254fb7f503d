import { partitionPoint } from '../../collections/partitionPoint.ts';

/** Stands before and after every sentence of a text. Words are numbered from 1. */
export const BOUNDARY = 0;

/** Where a phrase occurs. */
export interface Occurrences {
  readonly length: number;
  /** Where each starts in the text. */
  places: Int32Array;
  /** Present once `places` are in the order of the word that follows. */
  longer?: Map<number, Occurrences>;
}

const PLACES = 2 ** 31;
const FEW = 24;

/** Finds phrases of any length in a text: a suffix array that is sorted only as far as it is asked. */
export class PhraseIndex {
  readonly #text: Int32Array;
  readonly #places: Int32Array;
  readonly #starts: Int32Array;
  readonly #words = new Map<number, Occurrences>();

  constructor(text: Int32Array, vocabularySize: number) {
    const starts = new Int32Array(vocabularySize + 1);
    const places = new Int32Array(text.length);
    for (let at = 0; at < text.length; at++) starts[text[at]]++;
    for (let word = 1; word <= vocabularySize; word++) starts[word] += starts[word - 1];
    for (let at = text.length - 1; at >= 0; at--) places[--starts[text[at]]] = at;
    this.#text = text;
    this.#places = places;
    this.#starts = starts;
  }

  /** Frees what searches have built up. */
  forget(): void {
    this.#words.clear();
  }

  /** The occurrences of a phrase with one more word, or with no phrase of the word alone. There may be none. */
  extend(phrase: Occurrences | undefined, word: number): Occurrences {
    const known = phrase ? this.#sort(phrase) : this.#words;
    let found = known.get(word);
    if (!found) {
      found = { length: (phrase?.length ?? 0) + 1, places: this.#placesOf(phrase, word), longer: undefined };
      known.set(word, found);
    }
    return found;
  }

  count(words: readonly number[]): number {
    let phrase = this.extend(undefined, words[0]);
    while (phrase.length < words.length && phrase.places.length > FEW)
      phrase = this.extend(phrase, words[phrase.length]);
    if (phrase.length === words.length) return phrase.places.length;
    let count = 0;
    for (const place of phrase.places) {
      let matched = phrase.length;
      while (matched < words.length && this.#text[place + matched] === words[matched]) matched++;
      if (matched === words.length) count++;
    }
    return count;
  }

  /** At most so many of the places, spread evenly over the words that follow. */
  sample(phrase: Occurrences, most: number): Int32Array {
    this.#sort(phrase);
    const { places } = phrase;
    if (places.length <= most) return places;
    return new Int32Array(most).map((_, i) => places[Math.floor(((i + 0.5) * places.length) / most)]);
  }

  #placesOf(phrase: Occurrences | undefined, word: number): Int32Array {
    if (!phrase) return this.#places.subarray(this.#starts[word], this.#starts[word + 1]);
    const { places, length } = phrase;
    const below = (bound: number) => partitionPoint(places.length, (i) => this.#text[places[i] + length] < bound);
    return places.subarray(below(word), below(word + 1));
  }

  /** Sorts a copy, so that no result depends on what was searched for before. */
  #sort(phrase: Occurrences): Map<number, Occurrences> {
    if (phrase.longer) return phrase.longer;
    const { places, length } = phrase;
    if (places.length > 1) {
      const keys = new Float64Array(places.length);
      for (let i = 0; i < keys.length; i++) keys[i] = this.#text[places[i] + length] * PLACES + places[i];
      keys.sort();
      phrase.places = new Int32Array(keys.length);
      for (let i = 0; i < keys.length; i++) phrase.places[i] = keys[i] - Math.floor(keys[i] / PLACES) * PLACES;
    }
    phrase.longer = new Map();
    return phrase.longer;
  }
}
