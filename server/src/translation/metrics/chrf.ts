import { hashPair } from '../../text/hash.ts';
import type { Metric } from './metric.ts';

const ORDER = 6;
const BETA = 2;

/** For each order, the hashes of a text's n-grams, sorted. */
function ngramsOf(text: string): Int32Array[] {
  const characters: number[] = [];
  for (const character of text.replace(/\s/g, '')) characters.push(character.codePointAt(0) ?? 0);
  const hashes = characters.map(() => 1);
  return Array.from({ length: ORDER }, (_, n) => {
    const ngrams = new Int32Array(Math.max(0, characters.length - n));
    for (let i = 0; i < ngrams.length; i++) ngrams[i] = hashes[i] = hashPair(hashes[i], characters[i + n]);
    return ngrams.sort();
  });
}

function shared(first: Int32Array, second: Int32Array): number {
  let count = 0;
  for (let i = 0, j = 0; i < first.length && j < second.length; ) {
    const [a, b] = [first[i], second[j]];
    if (a === b) count++;
    if (a <= b) i++;
    if (a >= b) j++;
  }
  return count;
}

/** For each order: the matches, the output's n-grams, and the reference's. */
function statisticsOf(output: readonly Int32Array[], reference: readonly Int32Array[]): number[] {
  const statistics: number[] = [];
  reference.forEach((wanted, n) => {
    statistics.push(shared(output[n], wanted), wanted.length > 0 ? output[n].length : 0, wanted.length);
  });
  return statistics;
}

function score(totals: readonly number[]): number {
  let [precision, recall, orders] = [0, 0, 0];
  for (let at = 0; at < totals.length; at += 3) {
    if (totals[at + 1] === 0) continue;
    precision += totals[at] / totals[at + 1];
    recall += totals[at] / totals[at + 2];
    orders++;
  }
  return precision === 0 ? 0 : (100 * (1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall) / orders;
}

/** Popović 2015: the F-score of character n-grams, against the reference that suits each sentence best. */
export const CHRF: Metric = {
  name: 'chrF',
  statistics: (outputs, references) =>
    outputs.map((output, i) =>
      references[i]
        .map((reference) => statisticsOf(ngramsOf(output), ngramsOf(reference)))
        .reduce((best, rival) => (score(rival) > score(best) ? rival : best)),
    ),
  score,
};
