import { fileSpan, type MappedText } from '../text/mappedText.ts';
import { PLACEHOLDER } from '../text/placeholder.ts';
import type { FormatName } from './formats.ts';

export interface FileText {
  readonly text: string;
  readonly format: FormatName;
}

const MARKED_UP: readonly FormatName[] = ['html', 'xliff', 'tmx', 'tbx'];
const HEAD_LENGTH = 4096;
const LEGACY_ENCODING =
  /(?:<\?xml[^>]*encoding|<meta[^>]*charset|Content-Type:[^"]*charset)=["']?(?!["']|utf-?\d|CHARSET)/i;
const NEEDS_THOUGHT = /[^a-zA-Z\d .-]/gu;

/**
 * Words as they must be written at an offset in a segment's target. Undefined where they hold a character that could
 * be markup there, or that the file's encoding may lack.
 */
export function escapedWords(file: FileText, target: MappedText, offset: number, words: string): string | undefined {
  const { text, format } = file;
  const isOpen = (opening: string, closing: string) => {
    const before = text.slice(Math.max(0, target.offset - HEAD_LENGTH), offset);
    return before.lastIndexOf(opening) > before.lastIndexOf(closing);
  };
  const takesEntities = MARKED_UP.includes(format) && !isOpen('<![CDATA[', ']]>');
  const encoded = (character: string) => {
    if (!LEGACY_ENCODING.test(text.slice(0, HEAD_LENGTH)) || text.includes(character)) return character;
    return takesEntities ? `&#${character.codePointAt(0)};` : undefined;
  };
  function apostrophe(): string | undefined {
    const at = target.text.search(/(?<=\p{L})['’](?=\p{L})/u);
    const own = at < 0 ? undefined : fileSpan(target, { start: at, end: at + 1 });
    if (own) return text.slice(own.start, own.end);
    // In a message with variables, a straight apostrophe may quote what follows it.
    const around = text.slice(Math.max(0, offset - HEAD_LENGTH), offset + HEAD_LENGTH);
    if (/\p{L}’\p{L}/u.test(around) || (target.text.includes(PLACEHOLDER) && around.includes('{'))) return encoded('’');
    return takesEntities && isOpen('<', '>') ? '&#39;' : "'";
  }
  function escaped(character: string): string | undefined {
    if (/['’]/.test(character)) return apostrophe();
    if (/[\p{L}\p{M}]/u.test(character)) return encoded(character);
    if (character === '&') return takesEntities ? '&amp;' : undefined;
    const mayPartCells = (format === 'csv' || format === 'tsv') && text[target.offset - 1] !== '"';
    return character === ',' && !mayPartCells ? character : undefined;
  }

  let isSafe = true;
  const written = words.replace(NEEDS_THOUGHT, (character) => {
    const spelt = escaped(character);
    isSafe &&= spelt !== undefined;
    return spelt ?? '';
  });
  return isSafe ? written : undefined;
}
