import { OTHER_SIDE, onBothSides, type Sides } from '../corpus.ts';
import type { Dictionary } from '../dictionaries/dictionary.ts';
import { forEachPair, type PairList, type Pairs, sumByRow, totalsOf } from '../words/pairTable.ts';
import { stemOf } from '../words/spelling.ts';
import type { Document } from './passages.ts';

/** As how many links a shared spelling counts. */
const SAME_STEM = 2;
const SMOOTHING = 1;
const LEAST_PROBABILITY = 0.01;

/** From the stems of one document to those of the other. */
export interface Translations {
  /** The probability of each translation, divided by its share of its own document. */
  readonly lifts: PairList;
  /** For each stem of the other document, how far the translations can be expected to account for it. */
  readonly coverage: Float32Array;
}

/** From the dictionaries, and from the stems that both documents have. */
export function translationsOf(documents: Sides<Document>, dictionaries: readonly Dictionary[]): Sides<Translations> {
  const sizes = onBothSides((name) => documents[name].occurrences.length);
  const stems = dictionaries.map((dictionary) =>
    onBothSides((name) => dictionary[name].words.map((word) => documents[name].stemNumbers.get(stemOf(word)) ?? -1)),
  );
  const counts = sumByRow(sizes.source, sizes.target, (add) => {
    for (const [stem, row] of documents.source.stemNumbers) {
      const column = documents.target.stemNumbers.get(stem);
      if (column !== undefined) add(row, column, SAME_STEM);
    }
    dictionaries.forEach(({ pairs }, which) => {
      const { source, target } = stems[which];
      forEachPair(pairs, (row, column, count) => {
        if (source[row] >= 0 && target[column] >= 0) add(source[row], target[column], count);
      });
    });
  });
  const totals = totalsOf(counts, sizes.target);
  return onBothSides((name) => {
    const own = documents[name];
    const other = documents[OTHER_SIDE[name]];
    const probabilities: Pairs = (add) =>
      forEachPair(counts, (row, column, count) => {
        const [from, to] = name === 'source' ? [row, column] : [column, row];
        const probability = count / (totals[name][from] + SMOOTHING);
        if (probability >= LEAST_PROBABILITY) add(from, to, probability);
      });
    const expected = new Float32Array(other.occurrences.length);
    probabilities((from, to, probability) => {
      expected[to] += (probability * own.occurrences[from] * other.stems.length) / own.stems.length;
    });
    const lifts = sumByRow(sizes[name], other.occurrences.length, (add) =>
      probabilities((from, to, probability) =>
        add(from, to, (probability * other.stems.length) / Math.max(other.occurrences[to], expected[to])),
      ),
    );
    return { lifts, coverage: expected.map((count, stem) => Math.min(1, count / other.occurrences[stem])) };
  });
}
