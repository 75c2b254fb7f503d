import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BlindText, StudyResult } from '../../protocol/study.ts';
import { filesOf, REPORT } from '../../studies/export/files.ts';
import { InputError } from '../../text/inputError.ts';
import { writeAtomically } from '../files/atomicWrite.ts';

/** Only an earlier export is replaced, for a user's manifest may well be named as a table is: corpus.csv. */
export function exportStudy(folder: string, result: StudyResult): void {
  const files = Object.entries(filesOf(result)).map(([name, content]) => [join(folder, name), content]);
  const taken = !existsSync(join(folder, REPORT)) && files.find(([path]) => existsSync(path));
  if (taken) throw new InputError(`${taken[0]} exists, and is no part of an earlier export. Name another folder.`);
  for (const [path, content] of files) writeAtomically(path, content);
}

export function exportBlindTest(folder: string, texts: readonly BlindText[]): void {
  for (const { id, paragraphs } of texts) writeAtomically(join(folder, `${id}.txt`), `${paragraphs.join('\n\n')}\n`);
}
