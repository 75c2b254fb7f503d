import type { Metric } from './metric.ts';
import { countNgrams, matches, ngramsAmong } from './ngrams.ts';

const ORDER = 6;
const BETA = 2;

const charactersOf = (text: string) => [...text.replace(/\s/g, '')];

/** For each order: the matches, the output's n-grams, and the reference's. */
function statisticsOf(output: readonly string[], reference: readonly string[]): number[] {
  const wanted = countNgrams(reference, ORDER);
  return countNgrams(output, ORDER).flatMap((counts, n) =>
    wanted[n].size > 0
      ? [matches(counts, [wanted[n]]), ngramsAmong(output, n + 1), ngramsAmong(reference, n + 1)]
      : [0, 0, 0],
  );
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
        .map((reference) => statisticsOf(charactersOf(output), charactersOf(reference)))
        .reduce((best, rival) => (score(rival) > score(best) ? rival : best)),
    ),
  score,
};
