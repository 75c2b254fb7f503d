import { hashPair, hashText } from '../collections/hash.ts';
import type { Tag, TaggedText } from '../grammar/taggedText.ts';
import type { TokenRange } from '../grammar/tokenRange.ts';

/** The four views of a text in Baroni and Bernardini (2006). `mixed` keeps function words and tags the rest. */
export const REPRESENTATIONS = ['form', 'lemma', 'pos', 'mixed'] as const;
export type Representation = (typeof REPRESENTATIONS)[number];

/** The n-grams of one sentence. They hold until the next is read. */
export interface Ngrams {
  /** By representation, an array that begins with the keys of the unigrams, and goes on with the longer ones. */
  readonly keys: readonly Int32Array[];
  readonly unigrams: number;
  readonly count: number;
}

export type NgramReader = (text: TaggedText, sentence: TokenRange) => Ngrams;

const LONGEST_NGRAM = 3;
const CONTENT_WORDS = new Set(['NOUN', 'VERB', 'ADJ', 'INTJ']);
const LABEL_FEATURES = ['VerbForm', 'Mood', 'Tense', 'Person', 'PronType', 'Poss'];

// Quotation marks and dashes tell which program typeset a text, and with that who wrote it.
const KEPT_PUNCTUATION = new Set([',', '.', ';', ':', '?', '!', '(', ')'].map(hashText));

const [START, NAME, NUMBER] = ['<start>', '<name>', '<number>'].map(hashText);

// Long adverbs are nearly all derived ones (-ly, -mente), which the paper counts as content words.
const LONGEST_FUNCTION_WORD = 9;

export const isContentTag = (tag: Tag): boolean => CONTENT_WORDS.has(tag.pos);

/** Names, numbers and typography are masked, for they give the label away. */
export function createNgramReader(tags: readonly Tag[]): NgramReader {
  const labels = Int32Array.from(tags, ({ pos, features, fused }) =>
    hashText([pos, ...LABEL_FEATURES.map((name) => features[name]), ...fused].join()),
  );
  const isContent = tags.map(isContentTag);
  const masks = Int32Array.from(tags, ({ pos }) =>
    pos === 'PROPN' || pos === 'X' ? NAME : pos === 'NUM' ? NUMBER : 0,
  );
  const isPunctuation = tags.map((tag) => tag.pos === 'PUNCT');
  let keys = REPRESENTATIONS.map(() => new Int32Array());

  return (text, { from, to }) => {
    if (keys[0].length < LONGEST_NGRAM * (to - from))
      keys = keys.map(() => new Int32Array(2 * LONGEST_NGRAM * (to - from)));
    const { 0: forms, 1: lemmas, 2: parts, 3: mixed } = keys;
    let units = 0;
    for (let token = from, previousMask = 0; token < to; token++) {
      const word = text.words[token];
      const tag = text.tags[token];
      const isKeptMark = !word.isWord && KEPT_PUNCTUATION.has(word.hash);
      if (!word.isWord && !isKeptMark && isPunctuation[tag]) continue;
      const mask = isKeptMark ? word.hash : masks[tag] || (word.isWord ? 0 : NAME);
      if (mask !== 0 && mask === previousMask) continue;
      previousMask = mask;
      forms[units] = mask || word.hash;
      lemmas[units] = mask || text.lemmas[token].hash;
      parts[units] = mask || labels[tag];
      mixed[units++] = mask || (isContent[tag] || word.form.length > LONGEST_FUNCTION_WORD ? labels[tag] : word.hash);
    }
    for (let view = 0; view < keys.length; view++) unitsToKeys(keys[view], units, view + 1);
    return { keys, unigrams: units, count: Math.max(0, LONGEST_NGRAM * units - 1) };
  };
}

/** In place. The start of the sentence counts as a unit, so the first unit ends a bigram but no trigram. */
function unitsToKeys(keys: Int32Array, units: number, seed: number): void {
  for (let i = 0, unigram = hashPair(seed, START), bigram = 0; i < units; i++) {
    const unit = keys[i];
    if (i > 0) keys[2 * units + i - 1] = hashPair(bigram, unit);
    keys[units + i] = bigram = hashPair(unigram, unit);
    keys[i] = unigram = hashPair(seed, unit);
  }
}
