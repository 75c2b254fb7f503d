// Character references that a conversion left in plain text. They usually stand in one class alone.
import { decodeHTMLStrict } from 'entities/decode';
import { inClasses } from '../../protocol/studyWording.ts';
import { APOSTROPHE, kindAt } from '../../text/characters.ts';
import { type MappedText, replaceMapped } from '../../text/mappedText.ts';
import type { CorpusText } from './corpus.ts';

/** In text that was once tokenised, "l’uomo" has become "l & # x2019; uomo". */
const REFERENCE = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]\w{1,31});| ?& # (?:\d{1,7}|x[\da-f]{1,6}) ?; ?/gi;

function characterOf(reference: string): string {
  const character = decodeHTMLStrict(reference.replaceAll(' ', ''));
  return kindAt(character, 0) === APOSTROPHE ? character : reference.replace(/&.*;/, () => character);
}

export const decodeReferences = (segment: MappedText): MappedText =>
  segment.text.includes('&') ? replaceMapped(segment, REFERENCE, ([found]) => characterOf(found)) : segment;

/** The same texts with each reference read as its character, and a warning if there was any. */
export function withoutReferences(texts: readonly CorpusText[], warn: (message: string) => void): CorpusText[] {
  const counts = [0, 0];
  let example: string | undefined;
  const decoded = texts.map((text) => {
    const marked = text.treebank ? [] : text.sides.flatMap((side) => side.filter((it) => it.text.includes('&')));
    const found = marked.flatMap((it) => it.text.match(REFERENCE) ?? []).filter((it) => characterOf(it) !== it);
    if (found.length === 0) return text;
    if (text.role === 'study') counts[Number(text.translated)] += found.length;
    example ??= `“${found[0].trim()}” in ${text.name}`;
    return { ...text, sides: text.sides.map((side) => side.map(decodeReferences)) };
  });
  if (example) {
    warn(
      `Character references, such as ${example}, are read as their characters (${inClasses(counts[0], counts[1])}).`,
    );
  }
  return decoded;
}
