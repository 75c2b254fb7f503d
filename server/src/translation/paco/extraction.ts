// Aligns nodes: some daughters of a source node are aligned to a target fragment if no link leaves the two.

import { hashText } from '../../collections/hash.ts';
import { HEAD, phrasesOf, type Tree } from '../../grammar/tree.ts';
import type { TreePair } from './treebank.ts';

/**
 * A side is word ids and slots, which are negative. A source slot stands for a daughter by its relation, and the target
 * slots -1 and -2 for the first and second of those.
 */
export type AddEntry = (source: readonly number[], target: readonly number[]) => void;

/** Opens the source of an entry that is a whole sentence. */
export const SENTENCE = -1;
export const slotOf = (relation: string): number => -2 - (hashText(relation) >>> 2);

// These limits hold for entries that are not a whole node.
export const MOST_WORDS = 5;
export const MOST_WORDS_WITH_SLOTS = 3;
export const MOST_SLOTS = 2;
const MOST_TARGET_WORDS = 7;
const MOST_UNLINKED_AT_EDGE = 2;

const OUTSIDE = 1 << 30;

export function extractEntries(pair: TreePair, add: AddEntry): void {
  const [source, target] = [Array.from(pair.ids.source), Array.from(pair.ids.target)];
  add([SENTENCE, ...source], target);
  const { tree } = pair.source;
  if (tree.daughters.length === 0) add(source, target);
  for (const node of phrasesOf(tree)) extractFromNode(node, pair, source, target, add);
}

function extractFromNode(node: Tree, pair: TreePair, source: number[], target: number[], add: AddEntry): void {
  const { daughters } = node;
  // For each target token, a bit for each daughter that it is linked to.
  const owners = target.map(() => 0);
  const firsts = daughters.map(() => target.length);
  const lasts = daughters.map(() => -1);
  for (const [token, linked] of pair.links) {
    const daughter = token < node.from ? -1 : daughters.findIndex(({ to }) => token < to);
    owners[linked] |= daughter < 0 ? OUTSIDE : 1 << daughter;
    if (daughter < 0) continue;
    firsts[daughter] = Math.min(firsts[daughter], linked);
    lasts[daughter] = Math.max(lasts[daughter], linked);
  }
  const indexes = [...daughters.keys()];
  const unlinked = indexes.filter((i) => lasts[i] < 0);
  const closed = indexes.filter(
    (i) => lasts[i] >= 0 && owners.slice(firsts[i], lasts[i] + 1).every((bits) => (bits & ~(1 << i)) === 0),
  );
  const all = 2 ** daughters.length - 1;
  const linked = unlinked.reduce((bits, i) => bits ^ (1 << i), all);
  const headBit = 1 << daughters.findIndex(({ relation }) => relation === HEAD);
  const sizeOf = (bits: number) => daughters.reduce((sum, it, i) => sum + (bits & (1 << i) ? it.to - it.from : 0), 0);

  function emit(members: number, slots: readonly number[], from: number, to: number): void {
    const left: number[] = [];
    daughters.forEach((daughter, i) => {
      if (slots.includes(i)) left.push(slotOf(daughter.relation));
      else if (members & (1 << i)) for (let at = daughter.from; at < daughter.to; at++) left.push(source[at]);
    });
    const right: number[] = [];
    for (let at = from; at < to; at++) {
      const slot = slots.findIndex((i) => firsts[i] === at);
      right.push(slot < 0 ? target[at] : -1 - slot);
      if (slot >= 0) at = lasts[slots[slot]];
    }
    if (right.length - slots.length <= MOST_TARGET_WORDS || (members === all && slots.length === 0)) add(left, right);
  }

  function emitFragment(members: number, from: number, to: number): void {
    const size = sizeOf(members);
    // A lone daughter that is a phrase gives her own entries.
    if (members === all || (size <= MOST_WORDS && (size === 1 || members & (members - 1)))) emit(members, [], from, to);
    const inside = closed.filter((i) => firsts[i] > from && lasts[i] < to - 1);
    for (const first of inside) {
      for (const second of inside) {
        const words = second < first ? 0 : size - sizeOf((1 << first) | (1 << second));
        if (words === 0 || words > MOST_WORDS_WITH_SLOTS) continue;
        emit(members, first === second ? [first] : [first, second], from, to);
      }
    }
  }

  /** An unlinked daughter may go with her neighbours, or with the head. */
  function withUnlinked(members: number): number[] {
    const sets = [members];
    for (const i of unlinked) {
      const isNear = members & headBit || members & ((5 << i) >> 1);
      if (isNear && sets.length < 8) sets.push(...sets.map((bits) => bits | (1 << i)));
    }
    return members === linked && !sets.includes(all) ? [...sets, all] : sets;
  }

  for (const i of unlinked) if (daughters[i].daughters.length === 0) emit(1 << i, [], 0, 0);
  for (let from = Math.min(...firsts); from < target.length; from++) {
    if (owners[from] === 0) continue;
    let members = 0;
    let reach = from;
    for (let last = from; last < target.length && !(owners[last] & OUTSIDE); last++) {
      if (owners[last] === 0) continue;
      members |= owners[last];
      if (indexes.some((i) => members & (1 << i) && firsts[i] < from)) break;
      for (const i of indexes) if (owners[last] & (1 << i)) reach = Math.max(reach, lasts[i]);
      if (reach > last) continue;
      const sets = withUnlinked(members);
      for (let before = 0; before === 0 || owners[from - before] === 0; before++) {
        for (let after = 0; after === 0 || owners[last + after] === 0; after++) {
          if (before + after > MOST_UNLINKED_AT_EDGE) break;
          for (const set of sets) emitFragment(set, from - before, last + after + 1);
        }
      }
    }
  }
}
