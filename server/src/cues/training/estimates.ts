import type { ByGenre } from '../../detection/detector.ts';
import { FEWEST_SOURCES, type Sample, stratumOf, wordShares } from '../../detection/training/samples.ts';
import { addRow, forEachEntry, type SparseRows } from '../../learning/sparseRows.ts';
import { mean, sumOf } from '../../learning/statistics.ts';
import type { Genre } from '../../protocol/findings.ts';
import type { Figures } from '../figures.ts';

/** How one stratum uses one item. */
export interface Usage {
  readonly count: number;
  readonly sources: number;
  /** Per word, and the same with half an instance added, so that it is never 0. */
  readonly rate: number;
  readonly smoothedRate: number;
  /** The variance of the rate's logarithm, from how much the sources disagree. */
  readonly doubt: number;
  readonly dispersion: number;
}

export interface GenreUsage {
  readonly genre: Genre;
  readonly original?: Usage;
  readonly translated?: Usage;
}

const LEAST_DISPERSION = 0.1;
const MOST_DISPERSION = 2;

/** Takes a row of counts for each source; gives the usage of a column by genre. */
export function usageOf(counts: SparseRows, sources: readonly Sample[]): (column: number) => GenreUsage[] {
  const shares = wordShares(sources);
  const strata = [...Map.groupBy(sources.keys(), (row) => stratumOf(sources[row])).values()]
    .filter((rows) => rows.length >= FEWEST_SOURCES)
    .map((rows) => {
      const [totals, rates, users, errors, squares] = Array.from({ length: 5 }, () => new Float64Array(counts.width));
      for (const row of rows) addRow(counts, row, shares[row], rates);
      for (const row of rows) {
        forEachEntry(counts, row, (column, count) => {
          // Sources that lack the item add (rate × words)², which is added below for all sources at once.
          const excess = count * (count - 2 * rates[column] * sources[row].words);
          totals[column] += count;
          users[column]++;
          errors[column] += shares[row] ** 2 * excess;
          squares[column] += excess;
        });
      }
      const words = sumOf(rows, (row) => sources[row].words);
      const squaredWords = sumOf(rows, (row) => sources[row].words ** 2);
      const squaredShares = sumOf(rows, (row) => (shares[row] * sources[row].words) ** 2);
      const usage = (column: number): Usage => {
        const [count, rate] = [totals[column], rates[column]];
        const disagreement = count > 0 ? errors[column] / rate ** 2 + squaredShares : 0;
        const dispersion = count > 0 ? (squares[column] - count) / (rate ** 2 * squaredWords) + 1 : 0;
        return {
          count,
          sources: users[column],
          rate,
          smoothedRate: rate + 0.5 / words,
          doubt: Math.max(disagreement, 1 / (count + 0.5)),
          dispersion: Math.min(Math.max(dispersion, LEAST_DISPERSION), MOST_DISPERSION),
        };
      };
      return { label: sources[rows[0]], usage };
    });
  const genres = [...Map.groupBy(strata, ({ label }) => label.genre)];
  return (column) =>
    genres.map(([genre, sides]) => ({
      genre,
      ...Object.fromEntries(
        sides.map(({ label, usage }) => [label.translated ? 'translated' : 'original', usage(column)]),
      ),
    }));
}

// How far an item's log lift is expected to lie from 0, and to differ between genres, as variances.
const LIFT_VARIANCE = 0.5;
const GENRE_VARIANCE = 0.1;

// With fewer instances a genre's own rates say little, and those of all genres are given.
const FEWEST_INSTANCES = 10;

export const isCompared = (usage: GenreUsage): usage is Required<GenreUsage> =>
  Boolean(usage.original && usage.translated);

export const logLiftOf = ({ original, translated }: Required<GenreUsage>): number =>
  Math.log(translated.smoothedRate / original.smoothedRate);

/** A genre's lift is drawn towards that of all genres, and that towards 1, each as far as its evidence is weak. */
export function figuresOf(usages: readonly GenreUsage[]): ByGenre<Figures> {
  const compared = usages.filter(isCompared);
  const doubtOf = ({ original, translated }: Required<GenreUsage>) => original.doubt + translated.doubt;
  const precision = (usage: Required<GenreUsage>) => 1 / (doubtOf(usage) + GENRE_VARIANCE);
  const pooled =
    sumOf(compared, (usage) => precision(usage) * logLiftOf(usage)) / (sumOf(compared, precision) + 1 / LIFT_VARIANCE);
  const ownFigures = compared
    .filter(({ original, translated }) => original.count + translated.count >= FEWEST_INSTANCES)
    .map((usage) => {
      const trust = GENRE_VARIANCE * precision(usage);
      return [
        usage.genre,
        figures([usage.translated], [usage.original], trust * logLiftOf(usage) + (1 - trust) * pooled),
      ];
    });
  const general = figures(
    compared.map((usage) => usage.translated),
    usages.flatMap((usage) => usage.original ?? []),
    pooled,
  );
  return { general, ...Object.fromEntries(ownFigures) };
}

function figures(translations: readonly Usage[], originals: readonly Usage[], logLift: number): Figures {
  const [translated, original] = [translations, originals].map((usages) => 1e6 * mean(usages.map(({ rate }) => rate)));
  const lift = Math.min(Math.exp(logLift), original > 0 ? translated / original : Infinity);
  const dispersion = mean(originals.map((usage) => usage.dispersion));
  return {
    translated: rounded(translated),
    original: rounded(original),
    lift: rounded(lift),
    dispersion: rounded(dispersion),
  };
}

export const rounded = (value: number): number => Number(value.toPrecision(3));
