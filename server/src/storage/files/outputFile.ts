import { existsSync, realpathSync, statSync } from 'node:fs';
import { InputError } from '../../text/inputError.ts';
import { writeAtomically } from './atomicWrite.ts';

/** All at once or not at all. */
export function saveLines(lines: Iterable<string>, path: string): void {
  writeAtomically(path, Array.from(lines, (line) => `${line}\n`).join(''));
}

export function refuseToOverwrite(output: string | undefined, inputs: readonly string[]): void {
  const identity = (path: string) => (existsSync(path) ? realpathSync(path) : undefined);
  if (output && statSync(output, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${output} is a folder. Name a file to write.`);
  }
  const written = output && identity(output);
  if (written && inputs.some((input) => identity(input) === written)) {
    throw new InputError(`${output} is an input, and would be lost. Name another file to write.`);
  }
}
