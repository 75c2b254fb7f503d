import { accessSync, constants, readFileSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import type { OpenDocument } from '../../analysis/analyser.ts';
import { safeEdits } from '../../analysis/suggestions/fixes.ts';
import type { FileText } from '../../formats/escaping.ts';
import { read } from '../../formats/formats.ts';
import type { Finding } from '../../protocol/findings.ts';
import { InputError } from '../../text/inputError.ts';
import { applyEdits } from '../../text/span.ts';
import { writeAtomically } from '../files/atomicWrite.ts';
import { decodeDocument } from '../files/documents.ts';
import { hunksBetween } from './diff.ts';

export interface Fixed {
  readonly text: string;
  readonly count: number;
}

/** The text with the best fix of each finding. Throws an InputError should that not read back as cleanly as the old. */
export function fixedText({ text, format }: FileText, document: OpenDocument, findings: readonly Finding[]): Fixed {
  const fixes = safeEdits(text, document, findings);
  const fixed = applyEdits(text, fixes.flat());
  if (fixes.length > 0 && read(fixed, format).problems.length > read(text, format).problems.length) {
    throw new InputError('The file was not changed, for it would not have read back.');
  }
  return { text: fixed, count: fixes.length };
}

/** Decoding drops a byte order mark, but a patch must match the file's first line with it. */
export function diffOfFixes(
  { file, document }: { file: string; document?: FileText },
  text: string,
  fixed: string,
): string {
  const mark = !document && text !== fixed && getBOMEncoding(readFileSync(file)) ? '\uFEFF' : '';
  return hunksBetween(mark + text, mark + fixed);
}

/** All at once, and in the file's own encoding. */
export async function writeFixed(path: string, { text, format }: FileText, fixed: string): Promise<void> {
  const { encodeLike } = await import('../files/encoding.ts');
  accessSync(path, constants.W_OK);
  const bytes = readFileSync(path);
  if (decodeDocument(bytes, format) !== text)
    throw new InputError('The file changed while it was checked, so it was not fixed.');
  writeAtomically(path, encodeLike(bytes, format, fixed));
}
