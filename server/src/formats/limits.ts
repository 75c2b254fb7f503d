import type { Problem } from '../protocol/findings.ts';
import type { Unit } from './reader.ts';

const MEGABYTE = 2 ** 20;

/** Just under the longest string that the engine can hold. */
export const MAX_FILE_BYTES = 510 * MEGABYTE;
/** Of the XML inside a DOCX file. */
export const MAX_EXPANDED_BYTES = 256 * MEGABYTE;
/** Of a configuration file, an ignore list or a calque list. */
export const MAX_SETTINGS_BYTES = 16 * MEGABYTE;
/** Just under the most that Node.js reads at once. */
export const MAX_MODEL_BYTES = 2000 * MEGABYTE;
export const MAX_NESTING = 200;
export const MAX_SEGMENT_LENGTH = 100_000;
/** Of the characters that may be inline markup, in one Markdown paragraph. Unmatched ones take quadratic time. */
export const MAX_MARKS = 2500;
export const MAX_PROBLEMS = 20;

export const inMegabytes = (bytes: number): string => `${Math.round(bytes / MEGABYTE)} MB`;

/** Marks the unit's overlong segments as skipped, each with a problem. */
export function limitSegments(unit: Unit): Unit {
  for (let i = 0; i < unit.segments.length; i++) {
    const { target, skipped } = unit.segments[i];
    if (skipped || target.text.length <= MAX_SEGMENT_LENGTH) continue;
    unit.segments[i] = { ...unit.segments[i], skipped: 'too long' };
    const message = `A segment of over ${MAX_SEGMENT_LENGTH.toLocaleString('en')} characters is not checked.`;
    unit.problems = [...(unit.problems ?? []), pastLimit(message, target.offset)];
  }
  return unit;
}

const pastLimit = (message: string, start: number): Problem => ({
  kind: 'limit',
  message,
  span: { start, end: start + 1 },
});

export const tooDeep = (start: number): Problem =>
  pastLimit(`Markup that nests over ${MAX_NESTING} deep is not read.`, start);

export const tooManyMarks = (start: number): Problem =>
  pastLimit(`A paragraph with over ${MAX_MARKS.toLocaleString('en')} brackets and other marks is not checked.`, start);

export function limitProblems(problems: Problem[]): Problem[] {
  if (problems.length <= MAX_PROBLEMS) return problems;
  const message = `${problems.length - MAX_PROBLEMS} more problems follow, from here on.`;
  return [...problems.slice(0, MAX_PROBLEMS), { ...problems[MAX_PROBLEMS], message }];
}
