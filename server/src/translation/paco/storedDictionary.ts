// Builds the dictionary in a form that is used as it is stored. Each side is a trie.
import { onBothSides, type Sides } from '../../alignment/corpus.ts';
import { forEachPair, type PairList, type Pairs, sumByRow, totalsOf } from '../../alignment/words/pairTable.ts';
import { IntList } from '../../collections/intList.ts';
import { PairIndex } from '../../collections/pairIndex.ts';
import type { AddEntry } from './extraction.ts';

/** Entries with slots are many, and most of those seen once are slips of the aligner. */
const FEWEST_USES_WITH_SLOTS = 2;

/** Each node's parent, which has a lower number, and the symbol that leads from there. */
type Trie = ReturnType<PairIndex['pairs']>;

/** A trie for walking down: each node's branches lie together, in the order of their symbols. */
interface Branches {
  readonly starts: Int32Array;
  readonly symbols: Int32Array;
  readonly nodes: Int32Array;
}

export interface StoredDictionary {
  readonly source: Branches;
  readonly target: Trie;
  /** How often each source is aligned to each target. */
  readonly entries: PairList;
  readonly totals: Sides<Float32Array>;
}

export function dictionaryBuilder(): { add: AddEntry; finish(): StoredDictionary } {
  const [sources, targets] = [new PairIndex(), new PairIndex()];
  const found = new IntList();
  const enter = (trie: PairIndex, symbols: readonly number[]) => symbols.reduce((node, it) => trie.add(node, it), 0);
  return {
    add(source, target) {
      found.push(enter(sources, source));
      found.push(enter(targets, target));
    },
    finish: () =>
      pruned(
        { source: sources.pairs(), target: targets.pairs() },
        sumByRow(sources.size + 1, targets.size + 1, (add) => {
          for (let at = 0; at < found.length; at += 2) add(found.values[at], found.values[at + 1], 1);
        }),
      ),
  };
}

/** The totals still count the entries that are left out. */
function pruned(tries: Sides<Trie>, all: PairList): StoredDictionary {
  const { firsts: parents, seconds: symbols } = tries.target;
  const hasSlot = new Uint8Array(parents.length);
  for (let node = 1; node < parents.length; node++) hasSlot[node] = hasSlot[parents[node]] | Number(symbols[node] < 0);
  const kept: Pairs = (add) =>
    forEachPair(all, (row, column, count) => {
      if (!hasSlot[column] || count >= FEWEST_USES_WITH_SLOTS) add(row, column, count);
    });
  const isUsed = onBothSides((name) => new Uint8Array(tries[name].firsts.length));
  kept((row, column) => {
    isUsed.source[row] = isUsed.target[column] = 1;
  });
  const sides = onBothSides((name) => subtrie(tries[name], isUsed[name]));
  const { source, target } = sides;
  const totals = totalsOf(all, parents.length);
  return {
    source: branchesOf(source.trie),
    target: target.trie,
    entries: sumByRow(source.nodes.length, target.nodes.length, (add) =>
      kept((row, column, count) => add(source.numbers[row], target.numbers[column], count)),
    ),
    totals: onBothSides((name) => Float32Array.from(sides[name].nodes, (node) => totals[name][node])),
  };
}

/** The nodes that are used, and those above them. `nodes` gives their old numbers, and `numbers` their new ones. */
function subtrie({ firsts, seconds }: Trie, isUsed: Uint8Array) {
  for (let node = firsts.length - 1; node > 0; node--) isUsed[firsts[node]] |= isUsed[node];
  const nodes = firsts.map((_, node) => node).filter((node) => isUsed[node] || node === 0);
  const numbers = new Int32Array(firsts.length);
  for (let i = 0; i < nodes.length; i++) numbers[nodes[i]] = i;
  const trie = { firsts: nodes.map((node) => numbers[firsts[node]]), seconds: nodes.map((node) => seconds[node]) };
  return { trie, nodes, numbers };
}

function branchesOf({ firsts: parents, seconds }: Trie): Branches {
  const { rowStarts: starts, columns: nodes } = sumByRow(parents.length, parents.length, (add) => {
    for (let node = 1; node < parents.length; node++) add(parents[node], node, 1);
  });
  for (let node = 0; node < parents.length; node++) {
    if (starts[node + 1] - starts[node] < 2) continue;
    nodes.subarray(starts[node], starts[node + 1]).sort((a, b) => seconds[a] - seconds[b]);
  }
  return { starts, symbols: nodes.map((node) => seconds[node]), nodes };
}
