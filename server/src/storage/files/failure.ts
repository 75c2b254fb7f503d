import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../text/inputError.ts';

/** Why work on a file failed, for a message that already names the file. */
export function reasonOf(error: unknown, path?: string): string {
  if (error instanceof InputError) return path ? error.message.replace(`${path}: `, '') : error.message;
  // The engine's own limits, which only a very large input reaches.
  if (error instanceof RangeError && /string length|array length|allocation failed|maximum size/.test(error.message)) {
    return 'The input or its result is too large to hold in memory. Split it into smaller files.';
  }
  const { errno = 0, path: culprit = path, message } = error as NodeJS.ErrnoException;
  const [, description] = getSystemErrorMap().get(errno) ?? [];
  if (!description) return `Unexpected failure: ${message}`;
  return `${description[0].toUpperCase()}${description.slice(1)}${culprit === path ? '' : `: ${culprit}`}.`;
}

/** Puts the file's name before the message of any `InputError` that the work throws. */
export function namingFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${reasonOf(error, path)}`) : error;
  }
}
