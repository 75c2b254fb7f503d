import type { Precedent } from '../../protocol/suggestions.ts';
import { type Memories, renderingsOf } from '../../suggestions/memory/concordance.ts';
import { type Shelf, shelvesFor } from '../../suggestions/memory/memory.ts';
import type { SegmentContext } from '../openDocument.ts';

/** With no source, the memories themselves say what the phrase most often translates. */
export function precedentsOf(memories: Memories, source: string | undefined, phrase: string): Precedent[] {
  if (memories.shelves.length === 0) return [];
  const sourceWords = source ?? renderingsOf(memories, 'target', phrase).at(0)?.text;
  return sourceWords ? renderingsOf(memories, 'source', sourceWords) : [];
}

/** It may have no translation yet, and so no language. */
type OwnSegment = Pick<SegmentContext, 'segment' | 'library' | 'sourceLanguage' | 'options'> & { language?: string };

/** The memories in a segment's direction, without the segment itself: as it stands, or as its own file was last saved. */
export function memoriesOf(own: OwnSegment, shelves: readonly Shelf[]): Memories {
  const { segment, library, sourceLanguage, language, options } = own;
  const [source, target] = [segment.source?.text.normalize(), segment.target.text.normalize()];
  const path = (name: string) => name.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
  const isThisFile = (file: string) => path(file) === path(options.fileName ?? '');
  return {
    shelves: shelvesFor(shelves, { source: sourceLanguage, target: language }),
    aligner: library.aligner,
    isOwn: (file, texts) =>
      (texts.target === target && (source ?? texts.source) === texts.source) ||
      (texts.source === source && isThisFile(file)),
  };
}
