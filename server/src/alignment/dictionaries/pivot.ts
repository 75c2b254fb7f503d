import { forEachPair, sumByRow, totalsOf } from '../words/pairTable.ts';
import type { Dictionary } from './dictionary.ts';

const LEAST_STEP = 0.02;
const LEAST_PROBABILITY = 0.005;

/** Joins two dictionaries through the language that is the target of the first and the source of the second. */
export function throughPivot(first: Dictionary, second: Dictionary): Dictionary {
  const rows = new Map(second.source.words.map((word, row) => [word, row]));
  const rowOf = first.target.words.map((word) => rows.get(word));
  const { rowStarts, columns, counts } = second.pairs;
  const pairs = sumByRow(first.source.words.length, second.target.words.length, (add) =>
    forEachPair(first.pairs, (word, pivot, count) => {
      const row = rowOf[pivot];
      const probability = count / first.source.linked[word];
      if (row === undefined || probability < LEAST_STEP) return;
      // Each pivot word counts as often as the corpus that has less of it.
      const scale = count / Math.max(first.target.linked[pivot], second.source.linked[row]);
      for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) {
        if ((probability * counts[at]) / second.source.linked[row] >= LEAST_PROBABILITY) {
          add(word, columns[at], scale * counts[at]);
        }
      }
    }),
  );
  const linked = totalsOf(pairs, second.target.words.length);
  const side = (list: Dictionary['source'], sums: Float32Array) => ({
    ...list,
    linked: sums,
    occurrences: list.occurrences.map((count, id) => Math.max(1, (count * sums[id]) / list.linked[id])),
    // Word order against the pivot language says little about that against another.
    jumps: new Float32Array(0),
  });
  return {
    kind: first.kind,
    source: side(first.source, linked.source),
    target: side(second.target, linked.target),
    pairs,
  };
}
