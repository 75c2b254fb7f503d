import Papa from 'papaparse';

/** Without it, Excel takes the file for the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** What a spreadsheet would calculate. The library's own pattern misses a cell of several lines. */
const FORMULA = /^(\s*[=+\-@]|[\t\r])/;

/** CSV that a spreadsheet opens with its text as text. */
export function spreadsheetOf(fields: string[], data: readonly object[]): string {
  // Quoted throughout, so that no cell falls apart where the list separator is a semicolon.
  const table = Papa.unparse({ fields, data: [...data] }, { escapeFormulae: FORMULA, quotes: true });
  return `${BYTE_ORDER_MARK}${table.trimEnd()}\r\n`;
}
