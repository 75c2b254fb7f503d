import type { Span } from '../text/span.ts';
import { limitProblems, limitSegments } from './limits.ts';
import type { Reader, Unit } from './reader.ts';
import type { Reading, ReadOptions } from './segment.ts';

/** The text from `start` to `oldEnd` became that from `start` to `newEnd`. */
export interface Change {
  readonly start: number;
  readonly oldEnd: number;
  readonly newEnd: number;
}

interface Progress {
  readonly reader: Reader;
  readonly options: ReadOptions;
  readonly start: unknown;
  readonly units: readonly Unit[];
}

const FEW_UNITS = 100;
const progressOf = new WeakMap<Reading, Progress>();

export function readWith(reader: Reader, text: string, options: ReadOptions): Reading {
  const start = reader.start(text, options);
  const units = Array.from(reader.units(text, 0, start), limitSegments);
  number(units, 0, units.length);
  return gather({ reader, options, start, units });
}

/**
 * Equals a fresh reading of the edited text, but reads only from the edit until a unit ends where one did before, in
 * the same state. The other segments of `previous` are reused and moved in place, so it is spent.
 */
export function reread(previous: Reading, text: string, change: Change): Reading {
  const progress = progressOf.get(previous) as Progress;
  const { reader, options, start, units: old } = progress;
  if (!sameState(start, reader.start(text, options))) return readWith(reader, text, options);

  const shift = change.newEnd - change.oldEnd;
  const first = old.findIndex(
    (unit, i) => Math.max(unit.end + (unit.lookahead ?? 0), (old[i + 1] ?? unit).end) >= change.start,
  );
  const before = old[first - 1] ?? { end: 0, state: start };
  const fresh: Unit[] = [];
  let kept = old.length;
  let twin = Math.max(first, 0);
  for (const unit of reader.units(text, before.end, before.state)) {
    fresh.push(limitSegments(unit));
    if (unit.end < change.newEnd || unit.end === text.length) continue;
    while (old[twin].end + shift < unit.end) twin++;
    if (old[twin].end + shift === unit.end && sameState(old[twin].state, unit.state)) {
      kept = twin + 1;
      break;
    }
  }

  const from = Math.max(first, 0);
  for (let i = kept; i < old.length; i++) move(old[i], shift);
  // A slice keeps its whole string alive: without the copy, each edited unit would hold a version of the file.
  const units = old.slice(0, from).concat(fresh.length < FEW_UNITS ? structuredClone(fresh) : fresh, old.slice(kept));
  const keepsNumbers = countFilled(fresh) === countFilled(old.slice(from, kept));
  number(units, from, keepsNumbers ? from + fresh.length : units.length);
  return gather({ ...progress, units });
}

const sameState = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

const countFilled = (units: readonly Unit[]) => units.filter((unit) => unit.segments.length > 0).length;

function move(unit: Unit, shift: number): void {
  const moved = <Item extends Span>(span: Item) => ({ ...span, start: span.start + shift, end: span.end + shift });
  unit.end += shift;
  for (const { source, target } of unit.segments) {
    target.offset += shift;
    if (source) source.offset += shift;
  }
  if (unit.comments) unit.comments = unit.comments.map(moved);
  if (unit.problems) unit.problems = unit.problems.map((it) => (it.span ? { ...it, span: moved(it.span) } : it));
}

function number(units: readonly Unit[], from: number, to: number): void {
  let count = 0;
  for (let i = 0; i < to; i++) {
    const { segments, numbered } = units[i];
    if (segments.length > 0) count++;
    if (i < from || !numbered) continue;
    for (let k = 0; k < segments.length; k++) segments[k].id = k === 0 ? `${count}` : `${count}.${k + 1}`;
  }
}

function gather(progress: Progress): Reading {
  const segments = [];
  const problems = [];
  const comments = [];
  for (const unit of progress.units) {
    for (const segment of unit.segments) segments.push(segment);
    if (unit.problems) for (const problem of unit.problems) problems.push(problem);
    if (unit.comments) for (const comment of unit.comments) comments.push(comment);
  }
  const reading = { segments, problems: limitProblems(problems), comments };
  progressOf.set(reading, progress);
  return reading;
}
