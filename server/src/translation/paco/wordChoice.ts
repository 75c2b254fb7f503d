// How likely a word is to translate another, by itself and given its place in the tree. It steadies rare entries.

import { hashPair, hashText } from '../../collections/hash.ts';
import type { Counts, Tally } from '../../collections/tally.ts';
import type { Parse, TreePair } from './treebank.ts';

/** Stands for the word that an unlinked word is linked to. Words are given by their hashes. */
export const NO_WORD = 0;

const [SOURCE, TARGET] = [1, 2];
const CONTEXTS = ['relation', 'before', 'after', 'governor', 'dependants'] as const;
const PRIOR_STRENGTH = 6;
const UNSEEN = 1e-4;

/** A token's keys for each of `CONTEXTS`. */
export function contextsOf({ sentence: { words, tags }, heads, relations }: Parse): number[][][] {
  const keyOf = (token: number, kind: number, fact = 0) => hashPair(hashPair(words[token].hash, 3 + kind), fact);
  const contexts = words.map((_, token): number[][] => [
    [keyOf(token, 0, hashPair(hashText(relations[token]), tags[token]))],
    [keyOf(token, 1, words[token - 1]?.hash)],
    [keyOf(token, 2, words[token + 1]?.hash)],
    [keyOf(token, 3, words[heads[token]]?.hash)],
    [],
  ]);
  heads.forEach((head, token) => {
    contexts[head]?.[4].push(keyOf(head, 4, words[token].hash));
  });
  return contexts;
}

export function countWordChoices({ source, target, targetsOf }: TreePair, tally: Tally): void {
  const contexts = contextsOf(source);
  const { words } = target.sentence;
  const count = (own: number, other: number) => {
    tally.add(hashPair(own, SOURCE));
    tally.add(hashPair(other, TARGET));
    tally.add(hashPair(hashPair(own, SOURCE), other));
  };
  targetsOf.forEach((targets, token) => {
    for (const choice of targets.length > 0 ? targets.map((linked) => words[linked].hash) : [NO_WORD]) {
      count(source.sentence.words[token].hash, choice);
      for (const keys of contexts[token]) {
        for (const key of keys) {
          tally.add(key);
          tally.add(hashPair(key, choice));
        }
      }
    }
  });
  const linked = new Set(targetsOf.flat());
  words.forEach(({ hash }, token) => {
    if (!linked.has(token)) count(NO_WORD, hash);
  });
}

export interface WordChoice {
  /** The probability of the target word given the source word, and the reverse. */
  readonly forward: number;
  readonly backward: number;
  /** For each of `CONTEXTS`, the logarithm of how much likelier it makes the target word. */
  readonly gains: readonly number[];
}

/** Weighs the translations of one sentence's tokens. Token -1 is no word. */
export function wordChooser(parse: Parse, tally: Counts): (token: number, target: number) => WordChoice {
  const contexts = contextsOf(parse);
  const known = Array.from({ length: contexts.length + 1 }, () => new Map<number, WordChoice>());
  function weigh(token: number, target: number): WordChoice {
    const key = hashPair(parse.sentence.words[token]?.hash ?? NO_WORD, SOURCE);
    const count = tally.get(hashPair(key, target));
    if (count === 0) return { forward: UNSEEN, backward: UNSEEN, gains: [] };
    const forward = count / Math.max(count, tally.get(key));
    const gainOf = (sum: number, context: number) =>
      sum + Math.log(tally.share(hashPair(context, target), context, forward, PRIOR_STRENGTH) / forward);
    return {
      forward,
      backward: count / Math.max(count, tally.get(hashPair(target, TARGET))),
      gains: contexts[token]?.map((keys) => keys.reduce(gainOf, 0)) ?? [],
    };
  }
  return (token, target) => {
    let choice = known[token + 1].get(target);
    if (!choice) {
      choice = weigh(token, target);
      known[token + 1].set(target, choice);
    }
    return choice;
  };
}

export function gainFeatures(choices: readonly WordChoice[]): Record<(typeof CONTEXTS)[number], number> {
  const sum = (kind: number) => choices.reduce((total, { gains }) => total + (gains[kind] ?? 0), 0);
  return { relation: sum(0), before: sum(1), after: sum(2), governor: sum(3), dependants: sum(4) };
}
