import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import type { FormatName } from '../../formats/formats.ts';
import { InputError } from '../../text/inputError.ts';
import { declaredEncoding, XML_FORMATS } from './documents.ts';

const MULTIBYTE = /^(?:big5|euc-|gb|iso-2022|shift_jis)/;
const HEAD_LENGTH = 4096;

/** An edited text in the encoding of its file, with the byte order mark if the file has one. */
export function encodeLike(original: Uint8Array, format: FormatName, text: string): Uint8Array {
  const marked = getBOMEncoding(original);
  const encoding = (marked ?? declaredEncoding(original, format)).toLowerCase();
  if (encoding.startsWith('utf-')) {
    const bytes = Buffer.from(marked ? `\uFEFF${text}` : text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
    return encoding === 'utf-16be' ? bytes.swap16() : bytes;
  }
  const encode = (MULTIBYTE.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding);
  // Latin-1 and ASCII are read as Windows-1252, but other programs would not know its extra characters.
  const label = /(?:encoding|charset)\s*=\s*["']?([\w-]+)/i.exec(text.slice(0, HEAD_LENGTH))?.[1] ?? encoding;
  const last = /ascii/i.test(label) ? '\x7F' : /^(?:iso-?8859-1|latin-?1)$/i.test(label) ? '\xFF' : '\uFFFF';
  const fits = (character: string): boolean => {
    try {
      const bytes = encode(character);
      return character <= last || Buffer.from(original.buffer, original.byteOffset, original.length).includes(bytes[0]);
    } catch {
      return false;
    }
  };
  const unfit = new Set([...new Set(text)].filter((character) => !fits(character)));
  if (unfit.size > 0 && !XML_FORMATS.includes(format)) {
    throw new InputError(`The file's encoding, ${label}, has no “${[...unfit][0]}”. Convert the file to UTF-8.`);
  }
  return encode(text.replace(/[^ -~]/gu, (it) => (unfit.has(it) ? `&#${it.codePointAt(0)};` : it)));
}
