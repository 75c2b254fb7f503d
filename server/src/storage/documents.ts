import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type FormatName, formatOf } from '../formats/formats.ts';
import { inMegabytes, MAX_FILE_BYTES } from '../formats/limits.ts';
import { InputError } from '../text/inputError.ts';

/** A file with an unknown extension is plain text. An `InputError` names the file. */
export function readDocumentFile(path: string): { text: string; format: FormatName } {
  const format = formatOf(path) ?? 'text';
  if (statSync(path).size > MAX_FILE_BYTES) {
    throw new InputError(`${path}: The file is over the limit of ${inMegabytes(MAX_FILE_BYTES)}.`);
  }
  return { text: decodeDocument(readFileSync(path), format), format };
}

export function decodeDocument(bytes: Uint8Array, _format: FormatName): string {
  return legacyHookDecode(bytes, 'utf-8');
}
