import { readFileSync, statSync } from 'node:fs';
import { inMegabytes } from '../../formats/limits.ts';
import { InputError } from '../../text/inputError.ts';

/** Refuses a file over the limit before reading it, and a device, which may never end. A pipe is read. */
export function readBytes(path: string, limit: number): Buffer {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) throw new InputError('There is no such file.');
  if (file.isDirectory()) throw new InputError('This is a folder, not a file.');
  if (file.isCharacterDevice() || file.isBlockDevice()) throw new InputError('This is a device, not a file.');
  refuseOver(limit, file.size);
  return readFileSync(path);
}

export function refuseOver(limit: number, bytes: number): void {
  if (bytes > limit) throw new InputError(`The file is over the limit of ${inMegabytes(limit)}.`);
}
