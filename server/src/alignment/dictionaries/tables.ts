// What is found out about dictionaries, as the tables that the command line and the editor both show.
import type { Cell, Table } from '../../protocol/alignment.ts';
import { SIDE_NAMES, type SideName, type Sides } from '../corpus.ts';
import type { Comparison, ListCheck } from './comparison.ts';
import type { Description } from './description.ts';
import type { Entry } from './entries.ts';

export const percent = (share: number | undefined, digits = 0): string =>
  share === undefined || Number.isNaN(share) ? '' : `${(100 * share).toFixed(digits)}%`;

/** What to call each side of a dictionary. */
export const sideLabel = (sides: Sides<{ readonly language?: string }>, name: SideName): string =>
  sides[name].language ?? name;

export const LIST_HEADINGS = ['Entries', 'Best', 'Any'];

export const listCells = ({ entries, best, any }: ListCheck): Cell[] => [
  entries,
  percent(best / entries),
  percent(any / entries),
];

export const DENSITY_HEADINGS = ['Entries', 'Fertility', 'Type density', 'Token density'];

export const densityCells = ({ entries, fertility, typeDensity, tokenDensity }: Description['source']): Cell[] => [
  entries,
  fertility.toFixed(2),
  percent(typeDensity),
  percent(tokenDensity),
];

export function measuresTable(description: Description): Table {
  const columns = description.chunks ? undefined : 2;
  return {
    headings: ['Words', 'Unit', ...DENSITY_HEADINGS.slice(0, columns)],
    rows: SIDE_NAMES.map((side) => [
      sideLabel(description, side),
      description[side].unit,
      ...densityCells(description[side]).slice(0, columns),
    ]),
  };
}

type Chunks = NonNullable<Description['chunks']>;

const SHAPES_SHOWN = 12;

export const describeChunks = ({ count, averageSize }: Chunks): string =>
  `${count.toLocaleString('en')} chunks, of ${averageSize.toFixed(2)} words a side on average.`;

export const shapesTable = (chunks: Chunks): Table => ({
  headings: ['Shape', 'Chunks', 'Share'],
  rows: chunks.shapes
    .slice(0, SHAPES_SHOWN)
    .map(({ shape, count }) => [shape, count, percent(count / chunks.count, 1)]),
});

export const overlapTable = (
  { identical, overlapping, disjoint, first, second }: Comparison,
  names: readonly string[],
): Table => ({
  headings: ['Dictionary', 'Entries', 'Identical', 'Overlapping', 'Disjoint', 'Not in the other'],
  rows: [first, second].map(({ entries, missingFromOther: missing }, i) => [
    names[i],
    entries,
    identical,
    overlapping,
    disjoint,
    `${missing.toLocaleString('en')} (${percent(missing / Math.max(1, entries))})`,
  ]),
});

export const missingTable = ({ first, second }: Comparison, names: readonly string[]): Table => ({
  headings: names.flatMap((name) => [`Only in ${name}`, 'Occurrences']),
  rows: sideBySide(
    [first, second].map(({ mostFrequent }) => mostFrequent.map(({ word, occurrences }) => [word, occurrences])),
  ),
});

/** One word's entry in each of the dictionaries named. */
export const entriesTable = (
  word: string,
  entries: readonly (Entry | undefined)[],
  names: readonly string[],
): Table => ({
  headings: names.flatMap((name, i) => [`${word} in ${name}`, `${entries[i]?.occurrences ?? 0} occs`]),
  rows: sideBySide(entries.map((entry) => (entry ? translationRows(entry) : []))),
});

export const translationRows = ({ translations }: Entry): Cell[][] =>
  translations.map(({ word, probability }) => [word, percent(probability, 2)]);

/** Joins tables of two columns each. */
const sideBySide = (tables: readonly (readonly Cell[][])[]): Cell[][] =>
  Array.from({ length: Math.max(...tables.map((rows) => rows.length)) }, (_, i) =>
    tables.flatMap((rows) => rows[i] ?? ['', '']),
  );
