// The editor's jobs that read dictionaries. They run in a worker.
import { basename } from 'node:path';
import { OTHER_SIDE, SIDE_NAMES, type SideName } from '../../../alignment/corpus.ts';
import { compareDictionaries } from '../../../alignment/dictionaries/comparison.ts';
import { describeDictionary } from '../../../alignment/dictionaries/description.ts';
import type { Dictionary } from '../../../alignment/dictionaries/dictionary.ts';
import { facing, languagesOfDictionary, orient } from '../../../alignment/dictionaries/direction.ts';
import { DEFAULT_MASS, lookUp, lookUpAll } from '../../../alignment/dictionaries/entries.ts';
import * as tables from '../../../alignment/dictionaries/tables.ts';
import type { AlignmentJobs, DictionaryReport } from '../../../protocol/alignment.ts';
import { counted } from '../../../protocol/wording.ts';
import { openDictionary } from '../dictionaryImport.ts';

type Params<Method extends keyof AlignmentJobs> = AlignmentJobs[Method]['params'];
type Sections = DictionaryReport['sections'];

const directionOf = (dictionary: Dictionary, side: SideName): string =>
  `${tables.sideLabel(dictionary, side)} → ${tables.sideLabel(dictionary, OTHER_SIDE[side])}`;

export function lookUpWord({ dictionary: name, word }: Params<'translationese/lookUp'>): DictionaryReport {
  const dictionary = openDictionary(name);
  const sections = SIDE_NAMES.flatMap((side) =>
    lookUpAll(facing(dictionary, side), word).map((entry) => ({
      title: entry.word,
      explanation: `${directionOf(dictionary, side)} · ${counted(entry.occurrences, 'occurrence')}`,
      table: { headings: ['Translation', 'Probability'], rows: tables.translationRows(entry) },
    })),
  );
  return { title: `“${word}” in ${basename(name)}`, notes: notesOnWord(sections), sections };
}

const notesOnWord = (sections: Sections): string[] =>
  sections.length > 0 ? [] : ['There is no entry for it in either language.'];

export const describe = ({ dictionary }: Params<'translationese/describeDictionary'>): DictionaryReport =>
  descriptionOf(openDictionary(dictionary), dictionary);

export function descriptionOf(dictionary: Dictionary, name: string): DictionaryReport {
  const description = describeDictionary(dictionary);
  const { chunks } = description;
  const size = {
    title: 'Size',
    explanation: `Fertility is the mean number of translations that bring an entry to ${tables.percent(DEFAULT_MASS)} of its probability.`,
    table: tables.measuresTable(description),
  };
  const shapes = chunks
    ? [{ title: 'Chunks', explanation: tables.describeChunks(chunks), table: tables.shapesTable(chunks) }]
    : [];
  return { title: basename(name), notes: [], sections: [size, ...shapes] };
}

export function compare({ first, second, word }: Params<'translationese/compareDictionaries'>): DictionaryReport {
  const names = basename(first) === basename(second) ? [first, second] : [basename(first), basename(second)];
  const ours = openDictionary(first);
  const theirs = orient(openDictionary(second), languagesOfDictionary(ours));
  const sections = SIDE_NAMES.flatMap((side): Sections => {
    const direction = directionOf(ours, side);
    const both = [facing(ours, side), facing(theirs, side)] as const;
    if (word) {
      const entries = both.map((dictionary) => lookUp(dictionary, word));
      const table = tables.entriesTable(word, entries, names);
      return [{ title: direction, explanation: 'Each dictionary’s translations, the most probable first.', table }];
    }
    const comparison = compareDictionaries(...both);
    return [
      {
        title: `Entries, ${direction}`,
        explanation: 'Of the words that both have: those with the same translations, with some in common, with none.',
        table: tables.overlapTable(comparison, names),
      },
      {
        title: `Missing words, ${direction}`,
        explanation: 'The most frequent words that only one of the two has.',
        table: tables.missingTable(comparison, names),
      },
    ];
  }).filter(({ table }) => table.rows.length > 0);
  const title = `${word ? `“${word}” in ` : ''}${names.join(' and ')}`;
  return { title, notes: notesOnWord(sections), sections };
}
