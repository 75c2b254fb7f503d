import type { Bilingual } from '../../formats/writers/bilingual.ts';
import { tsvRow } from '../../formats/writers/spreadsheet.ts';
import { tbxLines } from '../../formats/writers/tbx.ts';
import { languageHeadings } from '../../formats/writers/tsv.ts';
import { counted } from '../../protocol/wording.ts';
import { withoutPartOfSpeech } from '../unitNames.ts';
import type { Dictionary } from './dictionary.ts';
import { type Cut, type Entry, entriesOf } from './entries.ts';
import { entryLines, textHeader } from './textFormat.ts';

const JSON_VERSION = 1;

const rounded = (probability: number): number => Number(probability.toPrecision(4));

const EXPORTS = {
  *ptd({ sourceLang, targetLang, units }: Bilingual<Entry>) {
    yield textHeader({ source: sourceLang, target: targetLang });
    for (const entry of units) yield* ['', ...entryLines(entry)];
  },
  *tsv(entries: Bilingual<Entry>) {
    yield tsvRow([...languageHeadings(entries), 'probability', 'occurrences']);
    for (const { word, occurrences, translations } of entries.units) {
      for (const it of translations) yield tsvRow([word, it.word, rounded(it.probability), occurrences]);
    }
  },
  *json({ sourceLang, targetLang, units }: Bilingual<Entry>) {
    const content = { version: JSON_VERSION, sourceLang, targetLang, entries: units };
    yield JSON.stringify(content, (key, value) => (key === 'probability' ? rounded(value) : value));
  },
  tbx: (entries: Bilingual<Entry>) =>
    tbxLines({
      ...entries,
      units: Array.from(entries.units, ({ word, occurrences, translations }) => ({
        source: { text: withoutPartOfSpeech(word), note: counted(occurrences, 'occurrence') },
        targets: translations.map((it) => ({
          text: withoutPartOfSpeech(it.word),
          note: `probability ${rounded(it.probability)}`,
        })),
      })),
    }),
};

export type ExportFormat = keyof typeof EXPORTS;

/** The lines of a file with the entries for the source words. */
export const exportDictionary = (
  dictionary: Dictionary,
  name: string,
  format: ExportFormat,
  cut?: Cut,
): Iterable<string> =>
  EXPORTS[format]({
    name,
    sourceLang: dictionary.source.language ?? 'und',
    targetLang: dictionary.target.language ?? 'und',
    units: entriesOf(dictionary, cut),
  });
