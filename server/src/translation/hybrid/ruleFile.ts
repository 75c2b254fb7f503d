import { InputError } from '../../text/inputError.ts';

/** Calls `read` on each line that is more than a comment, and names the line in any InputError. */
export function readRuleLines(text: string, read: (line: string) => void): void {
  text.split(/\r\n?|\n/).forEach((written, index) => {
    const line = written
      .replace(/(?:^|\s)#.*/, '')
      .replace(/\s+/g, ' ')
      .trim();
    try {
      if (line) read(line);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Line ${index + 1} of the rules: ${error.message}`) : error;
    }
  });
}

/** A file may state its format as `version 1`. Tells whether this line does. */
export function isVersionLine(line: string, version: number): boolean {
  const stated = /^version (\d+)$/.exec(line)?.[1];
  if (stated && Number(stated) !== version) throw new InputError(`This release reads version ${version}.`);
  return stated !== undefined;
}

export function parseWeight(text: string): number {
  const weight = Number(text.replace(',', '.'));
  if (!(weight >= 0 && weight <= 1)) throw new InputError(`The weight "${text}" is not a number from 0 to 1.`);
  return weight;
}
