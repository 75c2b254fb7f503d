import stringWidth from 'fast-string-width';
import type { Cell } from '../protocol/alignment.ts';
import { printable } from '../storage/reports/printable.ts';

/** Gives the cells of each column one width on a terminal. */
export function padded(rows: readonly (readonly string[])[], isRight: readonly boolean[], least = 0): string[][] {
  const widths = isRight.map((_, i) => rows.reduce((widest, row) => Math.max(widest, stringWidth(row[i])), least));
  return rows.map((row) =>
    row.map((cell, i) => {
      const padding = ' '.repeat(widths[i] - stringWidth(cell));
      return isRight[i] ? padding + cell : cell + padding;
    }),
  );
}

/** A Markdown table that is also fit for a terminal. A column of figures is set to the right. */
export function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): string[] {
  const texts = [headings, ...rows].map((row) =>
    row.map((cell) =>
      typeof cell === 'number' ? cell.toLocaleString('en') : printable(cell).replace(/[|<[\\]/g, '\\$&'),
    ),
  );
  const isFigures = headings.map((_, i) => texts.slice(1).every((row) => /^(?:\d[\d.,/ (%)]*)?$/.test(row[i])));
  const [head, ...body] = padded(texts, isFigures, 3);
  const rule = head.map((cell, i) => (isFigures[i] ? ':' : '').padStart(stringWidth(cell), '-'));
  return [...[head, rule, ...body].map((cells) => `| ${cells.join(' | ')} |`), ''];
}
