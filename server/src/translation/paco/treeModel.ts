// The tree-based target model: how often the daughters of a node stand in each order in the parsed target corpus.

import { hashPair, hashText } from '../../collections/hash.ts';
import type { Counts, Tally } from '../../collections/tally.ts';
import { type Analysis, HEAD, phrasesOf } from '../../grammar/tree.ts';
import { logit } from '../../learning/statistics.ts';
import type { Features, Judge } from '../hybrid/bag.ts';
import { cooccurrenceOf, countCooccurrence } from '../hybrid/cooccurrence.ts';

/** A daughter, by the hashes of its relation and of its head's category and word. */
export interface TreeDaughter {
  readonly relation: number;
  readonly category: number;
  readonly word: number;
}

const HEAD_RELATION = hashText(HEAD);
const [PAIRS, FIRST] = [13, 14];
const PRIOR_STRENGTH = 1;

/** From the most abstract to the most concrete. */
const LEVELS: readonly ((daughter: TreeDaughter) => number)[] = [
  ({ relation }) => relation,
  ({ relation, category }) => hashPair(relation, category),
  ({ relation, word }) => hashPair(relation + 1, word),
];

/** The levels of the first and second of two daughters. */
const PAIR_LEVELS = [
  [0, 0],
  [1, 1],
  [2, 1],
  [1, 2],
  [2, 2],
];

/** A bag's key is the same in any order. */
function keysOf(daughters: readonly TreeDaughter[], level: number): { bag: number; order: number } {
  let [bag, order] = [level, level];
  for (const daughter of daughters) {
    const key = LEVELS[level](daughter);
    bag = (bag + hashPair(key, level)) | 0;
    order = hashPair(order + 1, key);
  }
  return { bag, order };
}

/** Calls `visit` with the keys of two daughters at each level; `first` is the key of their standing in this order. */
function forEachPairLevel(a: TreeDaughter, b: TreeDaughter, visit: (pair: number, first: number) => void): void {
  const isTurned = a.relation > b.relation || (a.relation === b.relation && a.word > b.word);
  for (const [first, second] of PAIR_LEVELS) {
    const [own, other] = [LEVELS[isTurned ? second : first](a), LEVELS[isTurned ? first : second](b)];
    if (own !== other) visit(hashPair((own + other) | 0, PAIRS), hashPair(hashPair(own, FIRST), other));
  }
}

export const daughtersOf = (node: Analysis['tree'], { sentence }: Analysis): TreeDaughter[] =>
  node.daughters.map(({ relation, category, head }) => ({
    relation: hashText(relation),
    category: hashText(category),
    word: sentence.words[head].hash,
  }));

export function countTree(analysis: Analysis, tally: Tally): void {
  const count = (context: number, event: number) => {
    tally.add(context);
    tally.add(event);
  };
  for (const node of phrasesOf(analysis.tree)) {
    const daughters = daughtersOf(node, analysis);
    for (const level of LEVELS.keys()) {
      const { bag, order } = keysOf(daughters, level);
      count(bag, order);
    }
    const head = analysis.sentence.words[node.head].hash;
    daughters.forEach((daughter, i) => {
      for (let later = i + 1; later < daughters.length; later++) forEachPairLevel(daughter, daughters[later], count);
      if (daughter.relation !== HEAD_RELATION) countCooccurrence(head, daughter.word, tally);
    });
  }
}

/** The log odds that one daughter comes before another. It orders the bags that the corpus never has whole. */
export function precedenceOdds(a: TreeDaughter, b: TreeDaughter, tally: Counts): number {
  let probability = 0.5;
  forEachPairLevel(a, b, (pair, first) => {
    probability = tally.share(first, pair, probability, 3 * PRIOR_STRENGTH);
  });
  return logit(probability);
}

export const treeJudge =
  (tally: Counts): Judge =>
  (daughters) =>
    judgeDaughters(
      daughters.map(({ member, word }) => ({
        relation: hashText(member.relation),
        category: word.category,
        word: word.key,
      })),
      tally,
    );

/** `permutation` is how much likelier than chance the order is; `cooccurrence`, the daughters' words with this head. */
function judgeDaughters(daughters: readonly TreeDaughter[], tally: Counts): Features {
  const chance = daughters.reduce((probability, _, i) => probability / (i + 1), 1);
  let probability = chance;
  for (const level of LEVELS.keys()) {
    const { bag, order } = keysOf(daughters, level);
    probability = tally.share(order, bag, probability, PRIOR_STRENGTH);
  }
  const head = daughters.find(({ relation }) => relation === HEAD_RELATION);
  let cooccurrence = 0;
  for (const daughter of daughters) {
    if (head && daughter !== head) cooccurrence += cooccurrenceOf(head.word, daughter.word, tally);
  }
  return { permutation: Math.log(probability / chance), cooccurrence };
}
