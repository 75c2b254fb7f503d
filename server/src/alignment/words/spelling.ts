import { hashPair, hashText } from '../../collections/hash.ts';
import { withoutPartOfSpeech } from '../unitNames.ts';

const STEM_LETTERS = 5;

/** A word's spelling as integers: a 64-bit set of its letter pairs, the size of that set, and a hash of the whole. */
export const SPELLING_SIZE = 4;
export const LETTER_PAIRS = 2;
export const WHOLE = 3;

/** Without accents, and without the part of speech that a unit may add. */
const plainly = (word: string): string =>
  /[^ -^a-~]/.test(word)
    ? withoutPartOfSpeech(word)
        .normalize('NFD')
        .replace(/[\u0300-\u036f]/g, '')
    : word;

/** The start of a word stands for its stem in any language. Numbers and joined words are kept whole. */
export const stemOf = (word: string): string => (/[\d ]/.test(word) ? word : plainly(word).slice(0, STEM_LETTERS));

const SOUND_ALIKES: Record<string, string> = { ph: 'f', k: 'c', q: 'c', y: 'i', z: 's', h: '' };

export function writeSpelling(word: string, spellings: Int32Array, at: number): void {
  const plain = plainly(word);
  const letters = /\p{L}/u.test(plain) ? plain.replace(/ph|[kqyzh]/g, (sound) => SOUND_ALIKES[sound]) : '';
  spellings[at] = spellings[at + 1] = 0;
  for (let i = 0, previous = 0; i < letters.length; previous = letters.charCodeAt(i++)) {
    if (letters.charCodeAt(i) === previous) continue;
    const bit = hashPair(previous, letters.charCodeAt(i)) >>> 26;
    spellings[at + (bit >> 5)] |= 1 << (bit & 31);
  }
  spellings[at + LETTER_PAIRS] = countBits(spellings[at], spellings[at + 1]);
  // Languages group and point their numbers differently.
  spellings[at + WHOLE] = hashText(/^\d/.test(plain) ? plain.replace(/[.,' ]/g, '') : plain);
}

/** Shorter words are alike too often by chance. */
export const LEAST_LETTER_PAIRS = 3;
const CHANCE_OVERLAP = 0.4;

/** From 0, for words that share no more letter pairs than chance gives, to 1. */
export function likeness(first: Int32Array, a: number, second: Int32Array, b: number): number {
  const shared = 2 * countBits(first[a] & second[b], first[a + 1] & second[b + 1]);
  const all = first[a + LETTER_PAIRS] + second[b + LETTER_PAIRS];
  if (shared <= CHANCE_OVERLAP * all) return 0;
  const excess = (shared / all - CHANCE_OVERLAP) / (1 - CHANCE_OVERLAP);
  return excess * excess;
}

function countBits(low: number, high: number): number {
  const a = (low - ((low >>> 1) & 0x55555555)) | 0;
  const b = (high - ((high >>> 1) & 0x55555555)) | 0;
  const nibbles = ((a & 0x33333333) + ((a >>> 2) & 0x33333333) + (b & 0x33333333) + ((b >>> 2) & 0x33333333)) | 0;
  return Math.imul(((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f)) | 0, 0x01010101) >>> 24;
}
