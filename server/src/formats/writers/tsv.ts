import type { Bilingual } from './bilingual.ts';
import { tsvRow } from './spreadsheet.ts';

/** Names the columns so that the table reader knows their roles and languages. */
export const languageHeadings = ({ sourceLang, targetLang }: Bilingual<unknown>): string[] =>
  Object.entries({ source: sourceLang, target: targetLang }).map(([role, language]) =>
    /^[a-z]{2}\b/.test(language) ? `${role} (${language})` : role,
  );

export function* tsvLines(bilingual: Bilingual): Generator<string> {
  yield tsvRow(languageHeadings(bilingual));
  for (const { source, target } of bilingual.units) yield tsvRow([source, target]);
}
