import { OTHER_SIDE, type SentencePair, type SideName } from '../../alignment/corpus.ts';
import { counterpartOf } from '../../alignment/counterpart.ts';
import type { Link } from '../../alignment/words/grid.ts';
import { hashPair, hashText } from '../../collections/hash.ts';
import { Tally } from '../../collections/tally.ts';
import type { TokenRange } from '../../grammar/tokenRange.ts';
import { blindShare, type Counted, type Entry, LONGEST_PHRASE, nativeShare, rankedBy } from './table.ts';

export interface LinkedPair extends SentencePair {
  readonly links: readonly Link[];
  /** The side that was spoken or written first, where that is known. */
  readonly original?: SideName;
}

interface Equivalent extends Counted {
  native: number;
  other: number;
  /** How often each word was linked to the word in its own place, and to no other. */
  wordForWord: number;
}

export interface FullEntry extends Entry {
  readonly equivalents: readonly Equivalent[];
}

const WORD = /^[\p{L}'-]*\p{L}[\p{L}'-]*$/u;
/** Many are forms of one wording, among which only the sentence can choose. */
const KEPT_EQUIVALENTS = 12;
const LEAST_SHARE = 0.005;

/** The equivalents of the `most` commonest phrases of one side. */
export function extractEquivalents(pairs: readonly LinkedPair[], side: SideName, most: number): FullEntry[] {
  const isCommon = commonPhrases(pairs, side, most);
  const tallies = new Map<number, { phrase: string; found: Map<string, Equivalent> }>();
  for (const pair of pairs) {
    const [own, opposite] = [pair[side], pair[OTHER_SIDE[side]]];
    const kind = pair.original === OTHER_SIDE[side] ? 'native' : 'other';
    forEachPhrase(own, (key, range) => {
      const counterpart = isCommon(key) ? counterpartOf(pair.links, side, range) : undefined;
      if (!counterpart?.isExclusive || counterpart.to - counterpart.from > LONGEST_PHRASE) return;
      const words = opposite.slice(counterpart.from, counterpart.to);
      if (!words.every((word) => WORD.test(word))) return;
      const entry = tallies.get(key) ?? { phrase: own.slice(range.from, range.to).join(' '), found: new Map() };
      const phrase = words.join(' ');
      const tally = entry.found.get(phrase) ?? { phrase, native: 0, other: 0, wordForWord: 0 };
      tally[kind]++;
      if (isWordForWord(pair.links, side, range, counterpart)) tally.wordForWord++;
      entry.found.set(phrase, tally);
      tallies.set(key, entry);
    });
  }
  return Array.from(tallies.values(), ({ phrase, found }) => {
    const equivalents = [...found.values()];
    const total = (kind: 'native' | 'other') => equivalents.reduce((sum, tally) => sum + tally[kind], 0);
    return { phrase, native: total('native'), other: total('other'), equivalents };
  });
}

/** Keeps what is likely by either measure, and was seen more than once. */
export function pruned(entry: Entry): Entry[] {
  const likeliest = [nativeShare, blindShare].flatMap((share) =>
    rankedBy(share, entry)
      .slice(0, KEPT_EQUIVALENTS)
      .filter((equivalent) => share(entry, equivalent) >= LEAST_SHARE),
  );
  const equivalents = [...new Set(likeliest)].filter(({ native, other }) => native + other > 1);
  return equivalents.length > 0 ? [{ ...entry, equivalents }] : [];
}

function forEachPhrase(words: readonly string[], visit: (key: number, range: TokenRange) => void): void {
  const hashes = words.map((word) => (WORD.test(word) ? hashText(word) : 0));
  for (let from = 0; from < words.length; from++) {
    for (let to = from + 1, key = 0; to <= from + LONGEST_PHRASE && hashes[to - 1]; to++) {
      key = hashPair(key, hashes[to - 1]);
      visit(key, { from, to });
    }
  }
}

/** Long phrases are seldom asked for, so each of their instances counts for less. */
function commonPhrases(pairs: readonly LinkedPair[], side: SideName, most: number): (key: number) => boolean {
  const worths = new Tally();
  for (const pair of pairs) forEachPhrase(pair[side], (key, { from, to }) => worths.add(key, to - from === 1 ? 3 : 1));
  const cutOff = Math.max(1, worths.store().counts.sort().at(-most) ?? 0);
  return (key) => worths.get(key) > cutOff;
}

function isWordForWord(links: readonly Link[], side: SideName, range: TokenRange, counterpart: TokenRange): boolean {
  const length = range.to - range.from;
  if (counterpart.to - counterpart.from !== length) return false;
  const own = side === 'source' ? 0 : 1;
  const inside = links.filter((link) => range.from <= link[own] && link[own] < range.to);
  return (
    inside.length === length && inside.every((link) => link[own] - range.from === link[1 - own] - counterpart.from)
  );
}
