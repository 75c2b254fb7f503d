import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../text/inputError.ts';

/** Why work on a file failed, for a message that already names the file. */
export function reasonOf(error: unknown, path?: string): string {
  if (error instanceof InputError) return path ? error.message.replace(`${path}: `, '') : error.message;
  const { errno = 0, path: culprit = path, message } = error as NodeJS.ErrnoException;
  const [, description] = getSystemErrorMap().get(errno) ?? [];
  if (!description) return `Unexpected failure: ${message}`;
  return `${description[0].toUpperCase()}${description.slice(1)}${culprit === path ? '' : `: ${culprit}`}.`;
}
