import { layoutOf } from '../../formats/table/layout.ts';
import { rowAt } from '../../formats/table/rows.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import type { ListedPair, Listing } from './listing.ts';

const NUMBER = /^(\d+(?:[.,]\d+)?(?:e[-+]?\d+)?) ?(%?)$/i;
const WHOLE_NUMBER = /^\d{1,3}(?:[., '\u00A0\u202F]\d{3})+$|^\d+$/;

/** Rows of a word and a translation. The two columns after those may hold its weight and the word's occurrences. */
export function parseDictionaryTable(text: string, separator: string): Listing {
  const layout = layoutOf(text, separator);
  if (layout.doubt || !layout.hasSource) throw new InputError(layout.doubt ?? 'No column holds the source words.');
  const [source, target] = layout.texts;
  const numbersFrom = Math.max(...layout.texts.map(({ index }) => index)) + 1;
  const pairs: ListedPair[] = [];
  for (let at = layout.dataStart; at < text.length; ) {
    const row = rowAt(text, at, layout.separator, layout.width);
    const cell = (index: number) => row.cells[index]?.text.trim() ?? '';
    const [, number, percent] = NUMBER.exec(cell(numbersFrom)) ?? [];
    const occurrences = cell(numbersFrom + 1);
    if (cell(source.index) && cell(target.index)) {
      pairs.push({
        source: cell(source.index),
        target: cell(target.index),
        weight: number ? Number(number.replace(',', '.')) / (percent ? 100 : 1) : undefined,
        occurrences: number && WHOLE_NUMBER.test(occurrences) ? Number(occurrences.replace(/\D/g, '')) : undefined,
      });
    }
    at = row.end;
  }
  return {
    languages: { source: source.lang && baseLanguage(source.lang), target: target.lang && baseLanguage(target.lang) },
    pairs,
  };
}
