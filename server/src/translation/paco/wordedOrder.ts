// How far particular words depart from the transfer rules: an adjective that stays before its noun, say.

import { hashPair, hashText } from '../../collections/hash.ts';
import type { Counts, Tally } from '../../collections/tally.ts';
import { phrasesOf, type Tree } from '../../grammar/tree.ts';
import { logit } from '../../learning/statistics.ts';
import { forEachAlignedPair } from './transferRules.ts';
import type { Parse, TreePair } from './treebank.ts';

const SWAPPED = 1;
const PRIOR_STRENGTH = 4;
/** The narrower contexts overlap, so each counts for less than it says. */
const TRUST = 0.7;

/** What a rule sees of two daughters, then three narrower contexts. */
function contextsOf(node: Tree, a: Tree, b: Tree, { sentence: { words } }: Parse): number[] {
  const rule = hashPair(hashPair(hashText(node.category), hashText(a.relation)), hashText(b.relation));
  const place = hashPair(hashText(node.relation), Math.sign(a.head - node.head) + Math.sign(b.head - node.head));
  const opening = hashPair(place, hashPair(Number(a.from === node.from), Number(a.to === b.from)));
  return [
    rule,
    hashPair(rule, opening),
    hashPair(rule + 1, words[a.head].hash),
    hashPair(rule + 2, words[b.head].hash),
  ];
}

export function countSwaps(pair: TreePair, tally: Tally): void {
  for (const node of phrasesOf(pair.source.tree)) {
    forEachAlignedPair(node, pair, (a, b, isSwapped) => {
      for (const context of contextsOf(node, a, b, pair.source)) {
        tally.add(context);
        if (isSwapped) tally.add(hashPair(context, SWAPPED));
      }
    });
  }
}

/** What to add to a rule's log odds that two daughters change places. */
export function swapShift(node: Tree, a: Tree, b: Tree, parse: Parse, tally: Counts): number {
  const [rule, ...narrower] = contextsOf(node, a, b, parse);
  const swapRate = (context: number, prior: number) =>
    tally.share(hashPair(context, SWAPPED), context, prior, PRIOR_STRENGTH);
  const usual = swapRate(rule, 0.1);
  return TRUST * narrower.reduce((sum, context) => sum + logit(swapRate(context, usual)) - logit(usual), 0);
}
