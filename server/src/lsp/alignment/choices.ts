import type { AlignmentRequests, DictionaryChoice } from '../../protocol/alignment.ts';
import { bundledDictionaryNames } from '../../storage/alignment/dictionaries.ts';
import type { Session } from '../session.ts';
import { placesNear } from './cursor.ts';
import { lexiconFor } from './lexicons.ts';

/** Those in use at the position come first. */
export async function dictionaryChoices(
  { workspace, documents }: Session,
  { uri = 'untitled:', position }: AlignmentRequests['translationese/dictionaries']['params'],
): Promise<DictionaryChoice[]> {
  const own = (await workspace.settingsFor(uri)).dictionaryFiles.map(({ path }) => path);
  const inUse =
    (await documents.answer(uri, (analysis) => {
      const offset = position ? analysis.lines.offsetAt(position) : 0;
      const place = placesNear(analysis.opened.reading.segments, offset).at(0);
      return place && lexiconFor(analysis, place.pair).dictionaries.map(({ name }) => name);
    })) ?? [];
  return Array.from(new Set([...inUse, ...own, ...bundledDictionaryNames()]), (name) => ({
    name,
    origin: own.includes(name) ? 'project' : 'bundled',
    inUse: inUse.includes(name),
  }));
}
