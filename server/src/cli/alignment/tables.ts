import stringWidth from 'string-width';
import type { Comparison } from '../../alignment/dictionaries/comparison.ts';
import { missingTable, overlapTable } from '../../alignment/dictionaries/tables.ts';
import type { Cell, Table } from '../../protocol/alignment.ts';
import { printable } from '../../storage/reports/printable.ts';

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

export const linesOf = ({ headings, rows }: Table): string[] => table(headings, rows);

export const comparisonTables = (comparison: Comparison, names: readonly [string, string]): string[] =>
  [overlapTable(comparison, names), missingTable(comparison, names)]
    .filter(({ rows }) => rows.length > 0)
    .flatMap(linesOf);
