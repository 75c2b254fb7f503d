import type { Edit, Span } from '../../text/span.ts';

/** A source text with the file's own escapes undone. Each of the file's inline codes is one placeholder in it. */
export interface Message {
  readonly text: string;
  /** By their places in the text. */
  readonly codes: ReadonlyMap<number, Code>;
}

export interface Code {
  /** As the file has it. */
  readonly raw: string;
  /** As a placeholder, as a break, or as nothing. */
  readonly reading: string;
}

/** A translated message: text that is yet to be escaped, and codes. */
export type Filling = readonly (string | Code)[];

/** A unit of a bilingual file that can take a draft. Its span is the unit's. */
export interface Slot extends Span {
  readonly sourceLang?: string;
  readonly targetLang?: string;
  /** If so, `messages` are the sources of just the empty targets; otherwise a draft replaces every target. */
  readonly isEmpty: boolean;
  /** Several for plural forms, or for the segments of one unit. */
  readonly messages: readonly Message[];
  /** Writes one filling for each message, and marks the unit as machine translation that needs review. */
  edits(fillings: readonly Filling[]): Edit[];
}

export const plainMessage = (text: string): Message => ({ text, codes: new Map() });

export const partsOf = ({ text, codes }: Message, start = 0, end = text.length): Filling =>
  Array.from({ length: end - start }, (_, i) => codes.get(start + i) ?? text[start + i]);

export const written = (filling: Filling, escaped = (text: string) => text): string =>
  filling.map((part) => (typeof part === 'string' ? escaped(part) : part.raw)).join('');

/** The line end and the indentation before an offset; empty where the line has more before it. */
export function lineStartBefore(text: string, offset: number): string {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  const lineEnd = /\r*\n$|\r$/.exec(text.slice(Math.max(0, start - 3), start))?.[0];
  return lineEnd ? lineEnd + text.slice(start, offset) : '';
}
