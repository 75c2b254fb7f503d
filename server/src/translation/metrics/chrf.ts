import type { Metric } from './metric.ts';
import { type Items, matchNgrams, ngramsAmong } from './ngrams.ts';

const ORDER = 6;
const BETA = 2;

function charactersOf(text: string): Items {
  const characters: number[] = [];
  for (const character of text.replace(/\s/g, '')) characters.push(character.codePointAt(0) ?? 0);
  return characters;
}

/** For each order: the matches, the output's n-grams, and the reference's. */
function statisticsOf(output: Items, reference: Items): number[] {
  const statistics: number[] = [];
  matchNgrams(output, [reference], ORDER).forEach((count, n) => {
    const wanted = ngramsAmong(reference, n + 1);
    statistics.push(count, wanted > 0 ? ngramsAmong(output, n + 1) : 0, wanted);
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
        .map((reference) => statisticsOf(charactersOf(output), charactersOf(reference)))
        .reduce((best, rival) => (score(rival) > score(best) ? rival : best)),
    ),
  score,
};
