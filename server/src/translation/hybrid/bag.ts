// A bag of bags: a tree of target words whose daughters have no order yet, and whose words are still alternatives.
import type { UsedEntry, UsedRule } from '../../protocol/translation.ts';

/** Scores by name. */
export type Features = Readonly<Record<string, number>>;

export interface Bag {
  readonly label: string;
  /** What it is to its mother, in the target language. */
  readonly relation: string;
  /** At most `MOST_DAUGHTERS`. A word's bag has none. */
  readonly members: readonly Bag[];
  /** The dictionary's translations of the word, or of several members at once. */
  readonly pieces: readonly Piece[];
  /** At `a * members.length + b`, the log odds that member a comes before member b. */
  readonly precedence: ArrayLike<number>;
  /** Where there are some, the bag is only a choice among these, each with features that weigh it. */
  readonly alternatives?: readonly Bag[];
  readonly features?: Features;
  /** The transfer rules that shaped the bag. */
  rules?(): UsedRule[];
}

export interface Piece {
  /** A bit for each member that it translates or places; 1 in a word's bag. */
  readonly covers: number;
  /** In order. A number is a slot, for the member of that index. */
  readonly items: readonly (TargetWord | number)[];
  readonly features: Features;
  entry(): UsedEntry;
}

export interface TargetWord {
  readonly form: string;
  /** `hashText` of the form. */
  readonly id: number;
  /** The source tokens that it translates. */
  readonly sources: readonly number[];
  /** What the target corpus knows it by: the hash of its form or lemma. */
  readonly key: number;
  readonly category: number;
  /** The member whose translation it heads, or 0 in a word's bag. */
  readonly heads?: number;
}

/** A member of a bag in its place, with the word that heads its translation. */
export interface Daughter {
  readonly member: Bag;
  readonly word: TargetWord;
}

/** How well the target corpus bears out one order and choice of words for a bag. */
export type Judge = (daughters: readonly Daughter[]) => Features;

export function weigh(features: Features, weights: Features): number {
  let sum = 0;
  for (const name in features) sum += features[name] * weights[name];
  return sum;
}

/** `oddsOf` is asked once for each two members, the earlier first. */
export function precedenceOf(size: number, oddsOf: (a: number, b: number) => number): number[] {
  const odds = new Array<number>(size * size).fill(0);
  for (let a = 0; a < size; a++) {
    for (let b = a + 1; b < size; b++) {
      odds[a * size + b] = oddsOf(a, b);
      odds[b * size + a] = -odds[a * size + b];
    }
  }
  return odds;
}
