import { isWordForm } from '../text/typography.ts';
import { type CorpusSide, occurrencesIn } from './corpus.ts';
import { forEachPair, sumByRow } from './words/pairTable.ts';

const MOST_WORDS = 4;
const LEAST_OCCURRENCES = 5;
/** Of the normalised pointwise mutual information of an expression's two parts, averaged over the ways to cut it. */
const LEAST_COHESION = 0.5;
/** A sequence that is this often just part of a longer one, as "ladies and" is, is no expression by itself. */
const FRAGMENT_SHARE = 0.7;

interface Sequence {
  readonly text: string;
  readonly count: number;
}

/** The sequences of two to four words that stand together far more often than chance has it. */
export function findExpressions(side: CorpusSide): Set<string> {
  const { words, tokens, starts } = side;
  const occurrences = occurrencesIn(side);
  const isWord = words.map(isWordForm);
  const counts = new Map(words.map((word, id) => [word, occurrences[id]]));
  const expressions = new Set<string>();
  const cohesion = (count: number, parts: readonly string[], cut: number) => {
    const [left, right] = [parts.slice(0, cut), parts.slice(cut)].map((half) => counts.get(half.join(' ')) ?? count);
    return Math.log((count * tokens.length) / (left * right)) / Math.log(tokens.length / count);
  };

  let sequences: Sequence[] = words.map((text, id) => ({ text, count: occurrences[id] }));
  /** The frequent sequence of the current length that starts at each token, or -1. */
  let sequenceAt = Int32Array.from(tokens, (word) => (isWord[word] ? word : -1));
  for (let length = 1; length < MOST_WORDS; length++) {
    const forEachExtension = (visit: (at: number, sequence: number, word: number) => void) => {
      for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
        for (let at = starts[sentence]; at + length < starts[sentence + 1]; at++) {
          if (sequenceAt[at] >= 0 && isWord[tokens[at + length]]) visit(at, sequenceAt[at], tokens[at + length]);
        }
      }
    };
    const longer: Sequence[] = [];
    const numbers = new Map<number, number>();
    const extensions = sumByRow(sequences.length, words.length, (add) =>
      forEachExtension((_, sequence, word) => add(sequence, word, 1)),
    );
    forEachPair(extensions, (sequence, word, count) => {
      if (count < LEAST_OCCURRENCES) return;
      numbers.set(sequence * words.length + word, longer.length);
      longer.push({ text: `${sequences[sequence].text} ${words[word]}`, count });
    });
    for (const { text, count } of longer) {
      counts.set(text, count);
      const parts = text.split(' ');
      for (const part of [parts.slice(1).join(' '), parts.slice(0, -1).join(' ')]) {
        if (count >= FRAGMENT_SHARE * (counts.get(part) ?? 0) && isCohesive(count, parts)) expressions.delete(part);
      }
      if (isCohesive(count, parts)) expressions.add(text);
    }
    const next = new Int32Array(tokens.length).fill(-1);
    forEachExtension((at, sequence, word) => {
      next[at] = numbers.get(sequence * words.length + word) ?? -1;
    });
    sequences = longer;
    sequenceAt = next;
  }
  return expressions;

  function isCohesive(count: number, parts: readonly string[]): boolean {
    let total = 0;
    for (let cut = 1; cut < parts.length; cut++) total += cohesion(count, parts, cut);
    return total >= LEAST_COHESION * (parts.length - 1);
  }
}

/** Groups items into the longest expressions that they spell, from left to right. */
export function joinExpressions<Item>(
  items: readonly Item[],
  expressions: ReadonlySet<string>,
  wordOf: (item: Item) => string,
): Item[][] {
  const groups: Item[][] = [];
  for (let first = 0, end = 1; first < items.length; first = end++) {
    let text = wordOf(items[first]);
    for (let last = first + 1; last < Math.min(items.length, first + MOST_WORDS); last++) {
      text += ` ${wordOf(items[last])}`;
      if (expressions.has(text)) end = last + 1;
    }
    groups.push(items.slice(first, end));
  }
  return groups;
}
