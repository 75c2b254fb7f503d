import { once } from 'node:events';
import { saveLines } from '../storage/files/outputFile.ts';

const BATCH = 1 << 16;

/** Writes to standard output no faster than it is read, so that a long result is never held whole. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let batch = '';
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < BATCH) continue;
    if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
    batch = '';
  }
  process.stdout.write(batch);
}

/** To a file, all at once or not at all; with no file, to standard output. */
export const writeLines = async (lines: Iterable<string>, path: string | undefined): Promise<void> =>
  path ? saveLines(lines, path) : printLines(lines);
