import { type MappedText, replaceMapped, verbatim } from '../../text/mappedText.ts';

export interface Row {
  readonly cells: readonly MappedText[];
  /** Where the next row starts. */
  readonly end: number;
  /** How far the search for a closing quote went. */
  readonly seen: number;
  /** Where a cell opens a quote that it never closes. */
  readonly openQuote?: number;
}

const CELL_ENDS: Record<string, RegExp> = {};
const OPENING_QUOTE = / *"/y;
const QUOTE = /""?/g;
const QUOTE_OR_TAB = /""?|\t/g;
const QUOTE_OR_LINE_END = /""?|[\r\n]/g;

/**
 * A row of cells that may be quoted, each with its place in the file. A cell that only starts with a quote is plain
 * text. Most tab-separated files know no quoting, so there a quote holds line breaks or tabs only where the row then
 * fits `width`, and never both.
 */
export function rowAt(text: string, from: number, separator: string, width = Number.POSITIVE_INFINITY): Row {
  if (separator !== '\t') return scanRow(text, from, separator, QUOTE);
  const row = scanRow(text, from, separator, QUOTE_OR_TAB);
  if (row.cells.length <= width) return row;
  return { ...scanRow(text, from, separator, QUOTE_OR_LINE_END), seen: Math.max(row.seen, row.end) };
}

function scanRow(text: string, from: number, separator: string, quoteEnd: RegExp): Row {
  CELL_ENDS[separator] ??= new RegExp(`[${separator}]|\\r\\n?|\\n|$`, 'g');
  const cellEnd = (at: number) => {
    CELL_ENDS[separator].lastIndex = at;
    return CELL_ENDS[separator].exec(text) as RegExpExecArray;
  };
  const cells = [];
  let seen = from;
  let openQuote: number | undefined;
  for (let at = from; ;) {
    let end = cellEnd(at);
    let cell = verbatim(text.slice(at, end.index), at);
    OPENING_QUOTE.lastIndex = at;
    if (OPENING_QUOTE.test(text)) {
      const start = OPENING_QUOTE.lastIndex;
      const close = closingQuote(text, start, quoteEnd);
      const after = cellEnd(Math.min(close + 1, text.length));
      seen = Math.max(seen, after.index + 1);
      if (text[close] === '"' && text.slice(close + 1, after.index).trim() === '') {
        cell = replaceMapped(verbatim(text.slice(start, close), start), /""/g, () => '"');
        end = after;
      } else if (close >= end.index && separator !== '\t') openQuote ??= start - 1;
    }
    cells.push(cell);
    at = end.index + end[0].length;
    if (end[0] !== separator) return { cells, end: at, seen, openQuote };
  }
}

function closingQuote(text: string, from: number, stop: RegExp): number {
  stop.lastIndex = from;
  for (let match = stop.exec(text); match; match = stop.exec(text)) if (match[0] !== '""') return match.index;
  return text.length;
}
