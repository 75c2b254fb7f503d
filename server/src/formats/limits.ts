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
export const MAX_PROBLEMS = 20;

export const inMegabytes = (bytes: number): string => `${Math.round(bytes / MEGABYTE)} MB`;

/** Marks the unit's overlong segments as skipped, each with a problem. */
export function limitSegments(unit: Unit): Unit {
  for (let i = 0; i < unit.segments.length; i++) {
    const { target, skipped } = unit.segments[i];
    if (skipped || target.text.length <= MAX_SEGMENT_LENGTH) continue;
    unit.segments[i] = { ...unit.segments[i], skipped: 'too long' };
    const message = `A segment of over ${MAX_SEGMENT_LENGTH.toLocaleString('en')} characters is not checked.`;
    const span = { start: target.offset, end: target.offset + 1 };
    unit.problems = [...(unit.problems ?? []), { kind: 'limit', message, span }];
  }
  return unit;
}

export const tooDeep = (start: number): Problem => ({
  kind: 'limit',
  message: `Markup that nests over ${MAX_NESTING} deep is not read.`,
  span: { start, end: start + 1 },
});

export function limitProblems(problems: Problem[]): Problem[] {
  if (problems.length <= MAX_PROBLEMS) return problems;
  const message = `${problems.length - MAX_PROBLEMS} more problems follow, from here on.`;
  return [...problems.slice(0, MAX_PROBLEMS), { ...problems[MAX_PROBLEMS], message }];
}
