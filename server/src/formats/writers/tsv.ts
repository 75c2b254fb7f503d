import Papa from 'papaparse';
import type { Bilingual } from './bilingual.ts';

/**
 * A cell that a spreadsheet would calculate gets a space before it. The usual apostrophe would stay in the text
 * wherever else the file is read, and dialogue often starts with a dash.
 */
const asText = (cell: string): string => cell.replace(/[\t\r\n]+/g, ' ').replace(/^(?=[=+\-@])/, ' ');

export const tsvRow = (cells: readonly (string | number)[]): string =>
  Papa.unparse([cells.map((cell) => (typeof cell === 'string' ? asText(cell) : cell))], { delimiter: '\t' });

/** Names the columns so that the table reader knows their roles and languages. */
export const languageHeadings = ({ sourceLang, targetLang }: Bilingual<unknown>): string[] =>
  Object.entries({ source: sourceLang, target: targetLang }).map(([role, language]) =>
    /^[a-z]{2}\b/.test(language) ? `${role} (${language})` : role,
  );

export function* tsvLines(bilingual: Bilingual): Generator<string> {
  yield tsvRow(languageHeadings(bilingual));
  for (const { source, target } of bilingual.units) yield tsvRow([source, target]);
}
