import stringWidth from 'string-width';
import type { SideName, Sides } from '../../alignment/corpus.ts';
import type { Comparison, ListCheck } from '../../alignment/dictionaries/comparison.ts';
import type { Description } from '../../alignment/dictionaries/description.ts';
import { printable } from '../reports/printable.ts';

export type Cell = string | number;

/** A Markdown table that is also fit for a terminal. A column of figures is set to the right. */
export function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): string[] {
  const texts = [headings, ...rows].map((row) =>
    row.map((cell) =>
      typeof cell === 'number' ? cell.toLocaleString('en') : printable(cell).replace(/[|<[\\]/g, '\\$&'),
    ),
  );
  const columns = headings.map((_, i) => ({
    width: Math.max(3, ...texts.map((row) => stringWidth(row[i]))),
    isFigures: texts.slice(1).every((row) => /^(?:\d[\d.,/ (%)]*)?$/.test(row[i])),
  }));
  const line = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;
  const [head, ...body] = texts.map((row) =>
    line(
      row.map((text, i) => {
        const padding = ' '.repeat(columns[i].width - stringWidth(text));
        return columns[i].isFigures ? padding + text : text + padding;
      }),
    ),
  );
  return [head, line(columns.map(({ width, isFigures }) => (isFigures ? ':' : '').padStart(width, '-'))), ...body, ''];
}

export const percent = (share: number | undefined, digits = 0): string =>
  share === undefined || Number.isNaN(share) ? '' : `${(100 * share).toFixed(digits)}%`;

export const SIDE_NAMES: readonly SideName[] = ['source', 'target'];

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

export function comparisonTables(comparison: Comparison, names: readonly [string, string]): string[] {
  const { identical, overlapping, disjoint, first, second } = comparison;
  const sides = [first, second];
  const rows = Math.max(first.mostFrequent.length, second.mostFrequent.length);
  const missing = Array.from({ length: rows }, (_, i) =>
    sides.flatMap(({ mostFrequent }) => [mostFrequent[i]?.word ?? '', mostFrequent[i]?.occurrences ?? '']),
  );
  return [
    ...table(
      ['Dictionary', 'Entries', 'Identical', 'Overlapping', 'Disjoint', 'Not in the other'],
      sides.map(({ entries, missingFromOther: missing }, i) => [
        names[i],
        entries,
        identical,
        overlapping,
        disjoint,
        `${missing.toLocaleString('en')} (${percent(missing / Math.max(1, entries))})`,
      ]),
    ),
    ...(rows > 0
      ? table(
          names.flatMap((name) => [`Only in ${name}`, 'Occurrences']),
          missing,
        )
      : []),
  ];
}
