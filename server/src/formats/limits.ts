import type { Unit } from './reader.ts';

const MEGABYTE = 2 ** 20;

/** Just under the longest string that the engine can hold. */
export const MAX_FILE_BYTES = 510 * MEGABYTE;
export const MAX_SEGMENT_LENGTH = 100_000;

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
