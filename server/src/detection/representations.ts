import type { Tag, TaggedText } from '../grammar/taggedText.ts';
import type { TokenRange } from '../grammar/tokenRange.ts';
import { hashPair, hashText } from '../text/hash.ts';

/** The four views of a text in Baroni and Bernardini (2006). `mixed` keeps function words and tags the rest. */
export const REPRESENTATIONS = ['form', 'lemma', 'pos', 'mixed'] as const;
export type Representation = (typeof REPRESENTATIONS)[number];

/** Takes the key of an n-gram, the index of its representation, and its length. */
export type NgramVisitor = (key: number, representation: number, length: number) => void;
export type NgramReader = (text: TaggedText, sentence: TokenRange, visit: NgramVisitor) => void;

const CONTENT_WORDS = new Set(['NOUN', 'VERB', 'ADJ', 'INTJ']);
const LABEL_FEATURES = ['VerbForm', 'Mood', 'Tense', 'Person', 'PronType', 'Poss'];

// Quotation marks and dashes tell which program typeset a text, and with that who wrote it.
const KEPT_PUNCTUATION = new Set([',', '.', ';', ':', '?', '!', '(', ')'].map(hashText));

const [START, NAME, NUMBER] = ['<start>', '<name>', '<number>'].map(hashText);

// Long adverbs are nearly all derived ones (-ly, -mente), which the paper counts as content words.
const LONGEST_FUNCTION_WORD = 9;

export const isContentTag = (tag: Tag): boolean => CONTENT_WORDS.has(tag.pos);

/** Visits a sentence's n-grams. Names, numbers and typography are masked, for they give the label away. */
export function createNgramReader(tags: readonly Tag[]): NgramReader {
  const labels = Int32Array.from(tags, ({ pos, features, fused }) =>
    hashText([pos, ...LABEL_FEATURES.map((name) => features[name]), ...fused].join()),
  );
  const isContent = tags.map(isContentTag);
  const masks = Int32Array.from(tags, ({ pos }) =>
    pos === 'PROPN' || pos === 'X' ? NAME : pos === 'NUM' ? NUMBER : 0,
  );
  const isPunctuation = tags.map((tag) => tag.pos === 'PUNCT');
  const openings = Int32Array.from(REPRESENTATIONS.keys(), (view) => hashPair(view + 1, START));
  const unigrams = new Int32Array(REPRESENTATIONS.length);
  const bigrams = new Int32Array(REPRESENTATIONS.length);

  const extend = (view: number, unit: number, visit: NgramVisitor): void => {
    if (bigrams[view] !== 0) visit(hashPair(bigrams[view], unit), view, 3);
    bigrams[view] = hashPair(unigrams[view], unit);
    visit(bigrams[view], view, 2);
    unigrams[view] = hashPair(view + 1, unit);
    visit(unigrams[view], view, 1);
  };

  return (text, { from, to }, visit) => {
    unigrams.set(openings);
    bigrams.fill(0);
    for (let token = from, previousMask = 0; token < to; token++) {
      const word = text.words[token];
      const tag = text.tags[token];
      const isKeptMark = !word.isWord && KEPT_PUNCTUATION.has(word.hash);
      if (!word.isWord && !isKeptMark && isPunctuation[tag]) continue;
      const mask = isKeptMark ? word.hash : masks[tag] || (word.isWord ? 0 : NAME);
      if (mask !== 0 && mask === previousMask) continue;
      previousMask = mask;
      extend(0, mask || word.hash, visit);
      extend(1, mask || text.lemmas[token].hash, visit);
      extend(2, mask || labels[tag], visit);
      extend(3, mask || (isContent[tag] || word.form.length > LONGEST_FUNCTION_WORD ? labels[tag] : word.hash), visit);
    }
  };
}
