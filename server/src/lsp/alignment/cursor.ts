// From a place in a bilingual file to its segment and word, and back.
import { SIDE_NAMES } from '../../alignment/corpus.ts';
import type { Token } from '../../alignment/units.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Side } from '../../protocol/alignment.ts';
import { fileSpan, type MappedText } from '../../text/mappedText.ts';
import { overlaps, type Span } from '../../text/span.ts';

export type Pair = Segment & { readonly source: MappedText };

export interface Place {
  readonly pair: Pair;
  readonly side: Side;
  /** How far the offset lies outside that side's text. */
  readonly distance: number;
}

const isPair = (segment: Segment): segment is Pair => segment.source !== undefined;

/**
 * The nearest side; of nested ones, such as a footnote in a sentence, the innermost.
 * There are several where a memory gives one source in several languages, or plural forms share their words.
 */
export function placesNear(segments: readonly Segment[], offset: number): Place[] {
  let places: Place[] = [];
  let [least, shortest] = [Number.POSITIVE_INFINITY, 0];
  for (const pair of segments) {
    if (!isPair(pair)) continue;
    for (const side of SIDE_NAMES) {
      const { start, end } = fileSpan(pair[side], { start: 0, end: pair[side].text.length });
      const distance = Math.max(0, start - offset, offset - end);
      const excess = distance - least || end - start - shortest;
      if (excess > 0 || start === end) continue;
      if (excess < 0) [places, least, shortest] = [[], distance, end - start];
      places.push({ pair, side, distance });
    }
  }
  return places;
}

export const isWord = ({ word }: Token): boolean => /[\p{L}\p{N}]/u.test(word);

/** The place of the token in a selection, or beside a cursor, where a word wins over punctuation. */
export function tokenAt(text: MappedText, tokens: readonly Token[], selection: Span): number | undefined {
  const spans = tokens.map((token) => fileSpan(text, token));
  const selected = spans.findIndex((span) => overlaps(span, selection));
  if (selected >= 0) return selected;
  const beside = [...spans.keys()].filter((i) => spans[i].start <= selection.start && selection.start <= spans[i].end);
  return beside.findLast((i) => isWord(tokens[i])) ?? beside.at(-1);
}
