import { hashPair } from '../collections/hash.ts';
import type { TaggedText } from '../grammar/taggedText.ts';
import type { Tagger } from '../grammar/tagger.ts';
import type { TokenRange } from '../grammar/tokenRange.ts';

/** Whether any of these tokens is part of a term. */
export type TermTest = (text: TaggedText, range: TokenRange) => boolean;

export function createTermTest(terms: readonly string[], tagger: Tagger): TermTest {
  const keys = new Set<number>();
  let longest = 0;
  for (const term of terms) {
    const { words } = tagger.tagSentence(term);
    keys.add(words.reduce((key, word) => hashPair(key, word.hash), 0));
    longest = Math.max(longest, words.length);
  }
  return (text, { from, to }) => {
    for (let first = Math.max(0, from - longest + 1); first < to; first++) {
      for (let last = first, key = 0; last < Math.min(first + longest, text.length); last++) {
        key = hashPair(key, text.words[last].hash);
        if (last >= from && keys.has(key)) return true;
      }
    }
    return false;
  };
}
