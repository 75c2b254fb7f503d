import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { InputError } from '../text/inputError.ts';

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
export async function writeLines(lines: Iterable<string>, path: string | undefined): Promise<void> {
  if (!path) return printLines(lines);
  const { writeFileSync } = await import('atomically');
  writeFileSync(path, Array.from(lines, (line) => `${line}\n`).join(''));
}

export function refuseToOverwrite(output: string | undefined, inputs: readonly string[]): void {
  const identity = (path: string) => (existsSync(path) ? realpathSync(path) : undefined);
  const written = output && identity(output);
  if (written && inputs.some((input) => identity(input) === written)) {
    throw new InputError(`${output} is an input, and would be lost. Name another file to write.`);
  }
}
