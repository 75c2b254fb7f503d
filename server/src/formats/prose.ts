import { decodeHTMLStrict } from 'entities/decode';
import { type MappedText, replaceMapped, TextBuilder, trimMapped } from '../text/mappedText.ts';
import { PLACEHOLDER } from '../text/placeholder.ts';

/** Stands for a line break that the reader of the text sees, until `tidy` has dealt with the file's own layout. */
export const BREAK = '\u2028';

/** A stretch of inline content, as it reads. */
export interface Piece {
  readonly text: MappedText;
  /** Marked as not to translate. */
  readonly frozen: boolean;
}

/** An ampersand that was escaped twice counts as one entity. */
export const ENTITY = /&(?:amp;amp|#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z]\w{0,31});/g;

export function decodeEntity(entity: string): string {
  const decoded = entity === '&amp;amp;' ? '&' : decodeHTMLStrict(entity);
  return decoded === entity ? PLACEHOLDER : decoded;
}

export const decodeEntities = (text: MappedText): MappedText => replaceMapped(text, ENTITY, ([it]) => decodeEntity(it));

/** Text that stands for the file's characters from `start` to `end`. */
export function standIn(text: string, start: number, end: number): MappedText {
  const builder = new TextBuilder(start);
  builder.add(text, start, end);
  return builder.build();
}

const WORD = /[\p{L}\p{N}]/u;

export const hasWords = ({ text }: MappedText): boolean => WORD.test(text);

/** Each frozen stretch becomes one placeholder, unless nothing else has words: the whole is then frozen. */
export function joinPieces(pieces: readonly Piece[], offset: number): Piece {
  if (pieces.length === 1) return pieces[0];
  const frozen = pieces.some((it) => it.frozen) && !pieces.some((it) => !it.frozen && hasWords(it.text));
  const builder = new TextBuilder(offset);
  let isMasked = false;
  for (const { text, frozen: isFrozen } of pieces) {
    if (frozen || !isFrozen) {
      builder.copy(text);
      isMasked = false;
    } else if (!isMasked) {
      const words = trimMapped(text);
      const start = text.text.indexOf(words.text);
      builder.copy(text, 0, start);
      builder.substitute(words.text && PLACEHOLDER, text, start, start + words.text.length);
      builder.copy(text, start + words.text.length);
      isMasked = words.text !== '';
    }
  }
  return { text: builder.build(), frozen };
}

const UNTIDY = /[\t\r\n\u2028]| {2}/;
const LAYOUT = /(?<=[ \t\r\n\u2028])[ \t\r\n]+|\r\n|[\t\r\n\u2028]/g;
const LINE_END = /\r\n?|\u2028/g;

/** Trims the text, and makes each run of white space one space. Breaks stay, as line feeds. */
export function tidy(text: MappedText): MappedText {
  if (!UNTIDY.test(text.text)) return trimMapped(text);
  const spaced = replaceMapped(text, LAYOUT, ({ 0: space, index }) => {
    if (space === BREAK) return '\n';
    return /[ \t\r\n\u2028]/.test(text.text.charAt(index - 1)) ? '' : ' ';
  });
  return trimMapped(spaced);
}

/** Trims the text and keeps its inner white space, with every line end a line feed. */
export const keepSpacing = (text: MappedText): MappedText => trimMapped(replaceMapped(text, LINE_END, () => '\n'));
