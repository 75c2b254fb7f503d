import { join } from 'node:path';
import { writeAtomically } from '../files/atomicWrite.ts';

/** Makes the folder where there is none. */
export function writeFiles(folder: string, files: Readonly<Record<string, string>>): void {
  for (const [name, content] of Object.entries(files)) writeAtomically(join(folder, name), content);
}
