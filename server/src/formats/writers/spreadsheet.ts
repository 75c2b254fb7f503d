import Papa from 'papaparse';

/** Without it, Excel takes the file for the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** What a spreadsheet would calculate, also after it has trimmed the cell. */
const FORMULA = /^(?:\s*[=+\-@]|[\t\r])/;

const asText = (cell: unknown, mark: string) => (typeof cell === 'string' && FORMULA.test(cell) ? mark + cell : cell);

/** CSV that a spreadsheet opens with its text as text. */
export function spreadsheetOf(fields: string[], data: readonly object[]): string {
  const rows = [fields, ...data.map((row) => fields.map((field) => Reflect.get(row, field)))];
  // Quoted throughout, so that no cell falls apart where the list separator is a semicolon.
  const table = Papa.unparse(
    rows.map((row) => row.map((cell) => asText(cell, "'"))),
    { quotes: true },
  );
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}

/** Other tools read TSV too. They trim a space, where an apostrophe would stay before every dash of a dialogue. */
export function tsvRow(cells: readonly (string | number)[]): string {
  const oneLine = cells.map((cell) => (typeof cell === 'string' ? cell.replace(/[\t\r\n]+/g, ' ') : cell));
  return Papa.unparse([oneLine.map((cell) => asText(cell, ' '))], { delimiter: '\t' });
}
