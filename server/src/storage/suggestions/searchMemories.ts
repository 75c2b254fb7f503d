import type { Concordance } from '../../protocol/suggestions.ts';
import { concordanceOf } from '../../suggestions/memory/concordance.ts';
import { fuzzyMatches } from '../../suggestions/memory/fuzzyMatches.ts';
import { shelvesFor } from '../../suggestions/memory/memory.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { reasonOf } from '../files/failure.ts';
import { openMemory } from './memoryCache.ts';
import type { Memory } from './memoryFile.ts';
import { sharedAligner } from './models.ts';

/** On this thread. An InputError names the memory that cannot be used. */
export function openMemories(paths: readonly string[]): Memory {
  const memories = paths.map((path) => {
    try {
      const { shelves, notices } = openMemory(path);
      return { shelves, notices: notices.map((notice) => `${path}: ${notice}`) };
    } catch (error) {
      throw new InputError(`${path}: ${reasonOf(error, path)}`);
    }
  });
  return { shelves: memories.flatMap(({ shelves }) => shelves), notices: memories.flatMap(({ notices }) => notices) };
}

export function searchMemories(
  phrase: string,
  paths: readonly string[],
  { from, to, fuzzy, limit }: { from?: string; to?: string; fuzzy?: boolean; limit?: number },
): Concordance & Pick<Memory, 'notices'> {
  const { shelves: all, notices } = openMemories(paths);
  const shelves = shelvesFor(all, { source: from && baseLanguage(from), target: to && baseLanguage(to) });
  if (shelves.length === 0) throw new InputError('No memory holds these languages.');
  const memories = { shelves, aligner: sharedAligner };
  if (!fuzzy) return { ...concordanceOf(memories, phrase, limit), notices };
  return { units: fuzzyMatches(memories, phrase).slice(0, limit), hasMore: false, notices };
}
