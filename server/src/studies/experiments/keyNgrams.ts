// The n-grams that set the classes apart: by keyness, and by divergence as in Kurokawa et al., section 4.3.
import {
  deviationOfProportions,
  divergenceTerm,
  type Frequency,
  logLikelihood,
  logRatio,
} from '../../learning/contrast.ts';
import { addRow, forEachEntry } from '../../learning/sparseRows.ts';
import { sumOf } from '../../learning/statistics.ts';
import type { Column, Row, StudyRepresentation, Table } from '../../protocol/study.ts';
import { countNgrams, placesOf } from '../classification/ngrams.ts';
import { startOf } from '../corpus/corpus.ts';
import { unitsOf } from '../corpus/units.ts';
import { dotChart } from '../export/charts.ts';
import { type Lab, representationsFor, rowsOf, viewOf } from '../lab.ts';
import { figure, text } from '../tables.ts';

interface Ranking {
  readonly id: string;
  readonly title: string;
  readonly method: string;
  readonly column: Column;
  readonly measure: (translated: Frequency, original: Frequency) => number;
  readonly lengths: Partial<Record<StudyRepresentation, number[]>>;
}

const FEWEST_TEXTS = 3;
const CHARTED = 10;

export const keyness = (lab: Lab): Table[] =>
  rankings(lab, {
    id: 'keyness',
    title: 'Keyness',
    method: 'Ranked by log-likelihood (G²), which passes 15.13 at p < 0.0001.',
    column: figure('logLikelihood', 'G²', 1),
    measure: logLikelihood,
    lengths: { form: [1, 2], mixed: [3] },
  });

export const divergence = (lab: Lab): Table[] =>
  rankings(lab, {
    id: 'divergence',
    title: 'Divergence',
    method: "Ranked by their term of the symmetrised Kullback-Leibler divergence between the classes' n-grams.",
    column: figure('divergence', 'Millibits', 2),
    measure: (a, b) => 1000 * divergenceTerm(a, b),
    lengths: { form: [2], pos: [4], mixed: [4] },
  });

function rankings(lab: Lab, ranking: Ranking): Table[] {
  const kinds = representationsFor(lab, Object.keys(ranking.lengths) as StudyRepresentation[]).flatMap((name) =>
    (lab.study.lengths ?? ranking.lengths[name] ?? [1, 2]).map((n) => [name, n] as const),
  );
  const step = lab.steps(kinds.length);
  return kinds.map(([representation, n]) => {
    const rows = keyRows(lab, ranking, representation, n);
    const { id, title, method, column } = ranking;
    const dots = (['translated', 'original'] as const).flatMap((tone) =>
      rows
        .filter((row) => row.class === tone)
        .slice(0, CHARTED)
        .map((row) => ({
          label: `${row.ngram}`,
          tone,
          value: (tone === 'original' ? -1 : 1) * Number(row[column.key]),
        })),
    );
    step(1);
    return {
      id: `${id}${representation[0].toUpperCase()}${representation.slice(1)}${n}`,
      title: `${title}: ${representation} ${n}-grams`,
      method: `${method} Those typical of originals are the ones that translations underuse. Rates are per million n-grams; the log ratio is binary, of translated to original use. Texts and dispersion (DP: 0 is even, 1 is bunched) are in the class that uses the n-gram more. N-grams in fewer than ${FEWEST_TEXTS} texts are left out.`,
      columns: [
        text('ngram', 'N-gram'),
        text('class', 'Typical of'),
        column,
        figure('logRatio', 'Log ratio', 2),
        figure('originalRate', 'In originals'),
        figure('translatedRate', 'In translations'),
        figure('texts', 'Texts'),
        figure('dispersion', 'DP', 2),
      ],
      rows,
      charts: dotChart(
        {
          title: `${title}: ${representation} ${n}-grams`,
          x: `${column.title}: typical of originals to the left, of translations to the right`,
        },
        dots.sort((a, b) => b.value - a.value),
      ),
    };
  });
}

function keyRows(
  { corpus, texts, study }: Lab,
  ranking: Ranking,
  representation: StudyRepresentation,
  n: number,
): Row[] {
  const [side] = corpus.sides;
  const ngrams = { views: [viewOf(side, representation)], lengths: [n], ...rowsOf(texts), fewest: FEWEST_TEXTS };
  const { rows: counts, keys } = countNgrams(ngrams);
  const sizeOf = (row: number) =>
    Math.max(startOf(side.pieceEnds, texts[row].to) - startOf(side.pieceEnds, texts[row].from) - n + 1, 0);
  const [original, translated] = (['original', 'translated'] as const).map((name) => {
    const rows = [...texts.keys()].filter((row) => texts[row].text.translated === (name === 'translated'));
    const sums = new Float64Array(counts.width);
    for (const row of rows) addRow(counts, row, 1, sums);
    const total = sumOf(rows, sizeOf) || 1;
    return { name, rows, of: (column: number) => ({ count: sums[column], total }) };
  });
  const values = Float64Array.from(keys, (_, column) => ranking.measure(translated.of(column), original.of(column)));
  const rateIn = (ofClass: typeof original, column: number) =>
    (1e6 * ofClass.of(column).count) / ofClass.of(column).total;
  const units = unitsOf(side, representation);

  return [
    [translated, original],
    [original, translated],
  ].flatMap(([own, other]) => {
    const columns = [...keys.keys()]
      .filter((column) => rateIn(own, column) > rateIn(other, column))
      .sort((a, b) => values[b] - values[a])
      .slice(0, study.top ?? 20);
    const places = placesOf(
      ngrams,
      Int32Array.from(columns, (column) => keys[column]),
    );
    const spreads = new Map(columns.map((column) => [column, new Float32Array(texts.length)]));
    for (const row of own.rows)
      forEachEntry(counts, row, (column, count) => spreads.get(column)?.fill(count, row, row + 1));
    return columns.map((column, i) => {
      const parts = own.rows.map((row) => ({ count: spreads.get(column)?.[row] as number, total: sizeOf(row) }));
      return {
        ngram: Array.from(side.tokens.subarray(places[i], places[i] + n), (type) => units[type]).join(' '),
        representation,
        class: own.name,
        [ranking.column.key]: values[column],
        logRatio: logRatio(translated.of(column), original.of(column)),
        originalCount: original.of(column).count,
        translatedCount: translated.of(column).count,
        originalRate: rateIn(original, column),
        translatedRate: rateIn(translated, column),
        texts: parts.filter(({ count }) => count > 0).length,
        dispersion: deviationOfProportions(parts),
      };
    });
  });
}
