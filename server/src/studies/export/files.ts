import { spreadsheetOf } from '../../formats/writers/spreadsheet.ts';
import type { StudyResult, Table } from '../../protocol/study.ts';
import { htmlOf } from './html.ts';

export const REPORT = 'study.html';

/** Each table's rows stand under its id. */
export function jsonOf({ tables, ...about }: StudyResult): string {
  const rows = Object.fromEntries(tables.map((table) => [table.id, table.rows]));
  const methods = Object.fromEntries(tables.map(({ id, method }) => [id, method]));
  return `${JSON.stringify({ ...rows, methods, ...about }, null, 2)}\n`;
}

const csvOf = ({ columns, rows }: Table): string =>
  spreadsheetOf([...new Set([...columns.map(({ key }) => key), ...rows.flatMap(Object.keys)])], rows);

/** The contents of an export, by file name. */
export const filesOf = (result: StudyResult): Record<string, string> =>
  Object.fromEntries([
    [REPORT, htmlOf(result)],
    ['study.json', jsonOf(result)],
    ...result.tables.flatMap((table) => [
      [`${table.id}.csv`, csvOf(table)],
      ...(table.charts ?? []).map((chart, i) => [`${table.id}-${i + 1}.svg`, `${chart}\n`]),
    ]),
  ]);
