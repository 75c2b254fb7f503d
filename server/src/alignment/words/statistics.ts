import { sharedArray } from '../../collections/sharedArray.ts';
import { sumOf } from '../../learning/statistics.ts';
import { onBothSides, type Sides } from '../corpus.ts';
import { JUMP_KINDS } from './hmm.ts';
import { countPairs, forEachPair, type PairList, type Pairs, type PairTable } from './pairTable.ts';
import type { Vocabulary } from './vocabulary.ts';

/** For each word, or each stem, how often it occurs and how often it is linked. */
export interface Totals {
  readonly occurrences: Float32Array;
  readonly linked: Float32Array;
}

export interface SideStatistics {
  readonly forms: Totals;
  readonly stems: Totals;
  readonly tokens: number;
  readonly unlinkedShare: number;
  /** `JUMP_KINDS` counts for each word. */
  readonly jumps: Float32Array;
  /** The probabilities of the jumps, over all words. */
  readonly usualJumps: Float64Array;
}

/** The aligner's parameters: counts, by the numbers of a vocabulary, in memory that threads share. */
export interface Statistics extends Sides<SideStatistics> {
  readonly forms: PairTable;
  readonly stems: PairTable;
}

/** Counts by word lists of their own. A dictionary is such, and so are the links in a corpus. */
export interface Evidence extends Sides<Totals & { readonly jumps: Float32Array }> {
  readonly pairs: PairList;
}

const FIRST_JUMPS = [6, 3, 5, 8, 50, 13, 6, 9];
const LEAST_UNLINKED_SHARE = 0.05;

/** The evidence is in the order of the vocabularies' lists. `guesses` are further counts, for pairs of stems. */
export function gatherStatistics(
  vocabularies: Sides<Vocabulary>,
  evidence: readonly Evidence[],
  guesses: Pairs = () => {},
): Statistics {
  const { source, target } = vocabularies;
  const sides = onBothSides((name) =>
    sumSide(
      vocabularies[name],
      evidence.map((counts) => counts[name]),
    ),
  );
  const renumbered =
    (rows: readonly Int32Array[], columns: readonly Int32Array[]): Pairs =>
    (add) => {
      evidence.forEach(({ pairs }, i) => {
        forEachPair(pairs, (row, column, count) => add(rows[i][row], columns[i][column], count));
      });
    };
  const stemsOf = ({ numbers, stems }: Vocabulary) => numbers.map((list) => list.map((form) => stems[form]));
  const stemPairs = renumbered(stemsOf(source), stemsOf(target));
  guesses((row, column, count) => {
    sides.source.stems.linked[row] += count;
    sides.target.stems.linked[column] += count;
  });
  return {
    forms: countPairs(source.stems.length, target.stems.length, renumbered(source.numbers, target.numbers)),
    stems: countPairs(source.stemCount, target.stemCount, (add) => {
      stemPairs(add);
      guesses(add);
    }),
    ...onBothSides((name) => {
      const tokens = sumOf(sides[name].stems.occurrences, Number) + 1;
      const unlinkedShare = Math.max(LEAST_UNLINKED_SHARE, 1 - sumOf(sides[name].stems.linked, Number) / tokens);
      return { ...sides[name], tokens, unlinkedShare: Math.min(1 - LEAST_UNLINKED_SHARE, unlinkedShare) };
    }),
  };
}

function sumSide(vocabulary: Vocabulary, lists: readonly Evidence['source'][]) {
  const forms = newTotals(vocabulary.stems.length);
  const stems = newTotals(vocabulary.stemCount);
  const jumps = sharedArray(Float32Array, vocabulary.stems.length * JUMP_KINDS);
  const allJumps = Float64Array.from(FIRST_JUMPS);
  lists.forEach((list, which) => {
    const numbers = vocabulary.numbers[which];
    for (let i = 0; i < numbers.length; i++) {
      const form = numbers[i];
      const stem = vocabulary.stems[form];
      forms.occurrences[form] += list.occurrences[i];
      stems.occurrences[stem] += list.occurrences[i];
      forms.linked[form] += list.linked[i];
      stems.linked[stem] += list.linked[i];
    }
    for (let i = 0; i < list.jumps.length; i++) {
      jumps[numbers[Math.floor(i / JUMP_KINDS)] * JUMP_KINDS + (i % JUMP_KINDS)] += list.jumps[i];
      allJumps[i % JUMP_KINDS] += list.jumps[i];
    }
  });
  const total = sumOf(allJumps, Number);
  return { forms, stems, jumps, usualJumps: allJumps.map((count) => count / total) };
}

const newTotals = (size: number): Totals => ({
  occurrences: sharedArray(Float32Array, size),
  linked: sharedArray(Float32Array, size),
});
