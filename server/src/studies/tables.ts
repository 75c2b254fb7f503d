import { type Confusion, confusionOf, type Estimate, MEASURES, measuresOf } from '../learning/confusion.ts';
import type { Column, Row } from '../protocol/study.ts';
import type { Design } from './classification/designs.ts';
import { lineChart, scoreChart } from './export/charts.ts';

export const text = (key: string, title: string): Column => ({ key, title });
export const figure = (key: string, title: string, digits = 0): Column => ({ key, title, digits });
export const estimate = (key: string, title: string, digits = 1): Column => ({ key, title, digits, hasInterval: true });

export const MEASURE_COLUMNS = [
  estimate('accuracy', 'Accuracy'),
  estimate('precision', 'Precision'),
  estimate('recall', 'Recall'),
  estimate('f', 'F'),
];

export const MEASURES_METHOD =
  'Percentages over all tested texts, with translations as positives and 95% Wilson intervals, which take the texts as independent.';

export const REPRESENTATIONS_METHOD =
  'N-grams are of word forms, lemmas, parts of speech (pos), or function words among parts of speech (mixed).';

export const estimateCells = (key: string, { value, low, high }: Estimate, scale = 100): Row => ({
  [key]: scale * value,
  [`${key}Low`]: scale * low,
  [`${key}High`]: scale * high,
});

export function measureCells(confusion: Confusion): Row {
  const measures = measuresOf(confusion);
  return Object.assign({}, ...MEASURES.map((measure) => estimateCells(measure, measures[measure])));
}

export const confusionIn = ({ tested, problem }: Design, seemsPositive: (row: number) => boolean): Confusion =>
  confusionOf(tested, (row) => problem.labels[row] === 1, seemsPositive);

export const scoreCells = (design: Design, scores: Float32Array): Row =>
  measureCells(confusionIn(design, (row) => scores[row] > 0));

export const descending = (rows: readonly Row[], key: string): Row[] =>
  rows.toSorted((a, b) => Number(b[key]) - Number(a[key]));

/** What a coin and the two constant answers would score. */
export function baselineRows(design: Design): Row[] {
  const acceptor = confusionIn(design, () => true);
  const [hits, misses] = [acceptor.truePositives / 2, acceptor.falsePositives / 2];
  const coin = { truePositives: hits, falseNegatives: hits, falsePositives: misses, trueNegatives: misses };
  return [
    { name: 'random', ...measureCells(coin) },
    { name: 'always translated', ...measureCells(acceptor) },
    { name: 'always original', ...measureCells(confusionIn(design, () => false)) },
  ];
}

/** Of the tested originals, then of the tested translations. */
export const scoresByClass = ({ tested, problem }: Design, scores: Float32Array): number[][] =>
  [0, 1].map((label) => tested.filter((row) => problem.labels[row] === label).map((row) => scores[row]));

export function distributionChart(title: string, design: Design, scores: Float32Array): string[] {
  const [original, translated] = scoresByClass(design, scores);
  return scoreChart(title, original, translated);
}

/** A line for each representation and weighting, from rows that have `representation`, `weighting` and `n`. */
export function accuracyByLengthChart(title: string, rows: readonly Row[]): string[] {
  const order = ({ representation, weighting }: Row) => `${representation} ${weighting}`;
  const lines = [...Map.groupBy(rows, order)].sort(([a], [b]) => (a < b ? -1 : 1));
  const hasBoth = new Set(rows.map(({ weighting }) => weighting)).size > 1;
  return lineChart(
    { title, x: 'N-gram length', y: 'Accuracy, %' },
    lines.map(([, line]) => ({
      label: `${line[0].representation}, ${line[0].weighting}`,
      dashed: hasBoth && line[0].weighting === 'tfidf',
      points: line.map(({ n, accuracy }) => [Number(n), Number(accuracy)] as const).sort(([a], [b]) => a - b),
    })),
  );
}
