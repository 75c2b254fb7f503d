import { placeOf } from '../../formats/problems.ts';
import { type Layout, layoutOf } from '../../formats/table/layout.ts';
import { type Row, rowAt } from '../../formats/table/rows.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import type { ListedPair, Listing } from './listing.ts';

const WEIGHT_HEADING = /^(?:p|prob|probability|weight|score|count|freq|frequency)\b/i;
const OCCURRENCES_HEADING = /^occ(?:s|urrences)\b/i;
const GROUPED = /^[1-9]\d{0,2}(?:[., ']\d{3})+$/;
const DECIMAL = /^(\d*[.,]?\d+(?:e[-+]?\d+)?) ?(%?)$/i;

/** Rows of a word and a translation, and perhaps the translation's weight and the word's occurrences. */
export function parseDictionaryTable(text: string, separator: string): Listing {
  const layout = layoutOf(text, separator);
  if (layout.doubt || !layout.hasSource) throw new InputError(layout.doubt ?? 'No column holds the source words.');
  const [source, target] = layout.texts;
  const rows = rowsOf(text, layout, layout.dataStart, text.length).filter(
    (row) => cellOf(row, source.index) && cellOf(row, target.index),
  );
  const [weights, occurrences] = numberColumns(text, layout, rows.at(0));
  const figure = (row: Row, column: number, parse: (cell: string) => number) => {
    if (column < 0) return undefined;
    const value = parse(cellOf(row, column).normalize('NFKC'));
    if (Number.isFinite(value)) return value;
    const place = placeOf(text, (row.cells[column] ?? row.cells[0]).offset);
    throw new InputError(`${place}: Expected a number in column ${column + 1}.`);
  };
  const pairs = rows.map(
    (row): ListedPair => ({
      source: cellOf(row, source.index),
      target: cellOf(row, target.index),
      weight: figure(row, weights, parseDecimal),
      occurrences: figure(row, occurrences, parseCount),
    }),
  );
  const [sourceLanguage, targetLanguage] = [source, target].map(({ lang }) => lang && baseLanguage(lang));
  return { languages: { source: sourceLanguage, target: targetLanguage }, pairs };
}

/** By the header; with none, they are the columns after the words, if those hold numbers. -1 where there is none. */
function numberColumns(text: string, layout: Layout, first: Row | undefined): number[] {
  const header = rowsOf(text, layout, 0, layout.dataStart).at(-1);
  if (header) {
    return [WEIGHT_HEADING, OCCURRENCES_HEADING].map((heading) =>
      header.cells.findIndex((cell) => heading.test(cell.text.trim())),
    );
  }
  const next = layout.texts[1].index + 1;
  return [next, next + 1].map((column) => (first && Number.isFinite(parseCount(cellOf(first, column))) ? column : -1));
}

function rowsOf(text: string, { separator, width }: Layout, start: number, end: number): Row[] {
  const rows: Row[] = [];
  for (let at = start; at < end; at = rows[rows.length - 1].end) rows.push(rowAt(text, at, separator, width));
  return rows;
}

const cellOf = ({ cells }: Row, index: number): string => cells[index]?.text.trim() ?? '';

function parseDecimal(cell: string): number {
  const [, number = 'none', percent] = DECIMAL.exec(cell) ?? [];
  return Number(number.replace(',', '.')) / (percent ? 100 : 1);
}

const parseCount = (cell: string): number =>
  GROUPED.test(cell) ? Number(cell.replace(/\D/g, '')) : parseDecimal(cell);
