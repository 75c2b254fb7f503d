import { getBOMEncoding, legacyHookDecode, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { type FormatName, formatOf } from '../../formats/formats.ts';
import { MAX_FILE_BYTES } from '../../formats/limits.ts';
import { placeOf } from '../../formats/problems.ts';
import { docxText } from '../../formats/readers/docxText.ts';
import { InputError } from '../../text/inputError.ts';
import { readBytes, refuseOver } from './bytes.ts';
import { namingFile } from './failure.ts';

export const XML_FORMATS: readonly FormatName[] = ['xliff', 'tmx', 'tbx'];
const TAG_END = 0x3e;
const PO_HEAD_BYTES = 65_536;

/** A file with an unknown extension is plain text. An `InputError` names the file. */
export function readDocumentFile(
  path: string,
  format = formatOf(path) ?? 'text',
): { text: string; format: FormatName } {
  return namingFile(path, () => ({ text: decodeDocument(readBytes(path, MAX_FILE_BYTES), format), format }));
}

/** Goes by the byte order mark, then by the encoding that the file declares, then by UTF-8; it never guesses. */
export function decodeDocument(bytes: Uint8Array, format: FormatName): string {
  // A pipe has no size until it is read.
  refuseOver(MAX_FILE_BYTES, bytes.length);
  if (format === 'docx') return docxText(bytes);
  const encoding = getBOMEncoding(bytes) ?? declaredEncoding(bytes, format);
  const text = legacyHookDecode(bytes, encoding);
  if (text.includes('\0')) {
    throw new InputError('The file holds NUL bytes: it is binary, UTF-32, or UTF-16 with no BOM. Save it as UTF-8.');
  }
  const damage = text.indexOf('\uFFFD');
  if (damage >= 0 && !isValid(bytes, encoding)) {
    throw new InputError(
      `${placeOf(text, damage)}: The text is not valid ${encoding.toUpperCase()}. Save it as UTF-8.`,
    );
  }
  return text;
}

export function declaredEncoding(bytes: Uint8Array, format: FormatName): string {
  if (format === 'html') return getEncoding(bytes, { defaultEncoding: 'utf-8' });
  // Only the first tag counts in XML, for a page quoted in it may have an encoding of its own.
  if (XML_FORMATS.includes(format))
    return getEncoding(bytes.subarray(0, bytes.indexOf(TAG_END) + 1), { defaultEncoding: 'utf-8' });
  const head = format === 'po' ? legacyHookDecode(bytes.subarray(0, PO_HEAD_BYTES), 'utf-8') : '';
  return normalizeEncoding(/Content-Type:[^"]*charset=([\w-]+)/i.exec(head)?.[1] ?? 'utf-8') ?? 'utf-8';
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
