import { spliced } from '../collections/spliced.ts';
import type { Span } from '../text/span.ts';
import { limitProblems, limitSegments } from './limits.ts';
import type { Reader, Unit } from './reader.ts';
import type { Reading, ReadOptions, Segment } from './segment.ts';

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
  return readingOf({ reader, options, start, units }, number(units, 0));
}

/** What `readWith` gives, a unit at a time and with nothing kept, so that memory does not grow with the file. */
export function* unitsWith(reader: Reader, text: string, options: ReadOptions): Generator<Unit> {
  let count = 0;
  for (const unit of reader.units(text, 0, reader.start(text, options))) {
    if (number([limitSegments(unit)], count).length > 0) count++;
    yield unit;
  }
}

/**
 * Equals a fresh reading of the edited text, but reads only from the edit until a unit ends where one did before, in
 * the same state. The other segments of `previous` are reused and moved in place, so it is spent.
 */
export function reread(previous: Reading, text: string, change: Change): Reading {
  const progress = progressOf.get(previous) as Progress;
  const { reader, options, start, units: old } = progress;
  if (old.length === 0 || !sameState(start, reader.start(text, options))) return readWith(reader, text, options);

  let first = 0;
  let segmentsBefore = 0;
  let filledBefore = 0;
  for (; first < old.length - 1; first++) {
    const { end, lookahead = 0, segments } = old[first];
    if (Math.max(end + lookahead, old[first + 1].end) >= change.start) break;
    segmentsBefore += segments.length;
    if (segments.length > 0) filledBefore++;
  }
  const { fresh, kept } = readAgain(progress, first, text, change);
  const replaced = old.slice(first, kept);
  for (let i = kept; i < old.length; i++) move(old[i], change.newEnd - change.oldEnd);
  if (countFilled(fresh) !== countFilled(replaced)) number(old.slice(kept), filledBefore + countFilled(fresh));

  const segmentsEnd = replaced.reduce((sum, unit) => sum + unit.segments.length, segmentsBefore);
  const segments = spliced(previous.segments, segmentsBefore, segmentsEnd, number(fresh, filledBefore));
  return readingOf({ ...progress, units: spliced(old, first, kept, fresh) }, segments);
}

/** Where, and in what state, a reader can resume so as to read first the unit that holds or ends at an offset. */
export function resumptionAt(reading: Reading, offset: number): Pick<Unit, 'end' | 'state'> {
  const { start, units } = progressOf.get(reading) as Progress;
  return units.findLast(({ end }) => end < offset) ?? { end: 0, state: start };
}

/** The units that replace those from `first` up to `kept`. */
function readAgain({ reader, start, units: old }: Progress, first: number, text: string, change: Change) {
  const shift = change.newEnd - change.oldEnd;
  const before = old[first - 1] ?? { end: 0, state: start };
  const fresh: Unit[] = [];
  let kept = old.length;
  let twin = first;
  for (const unit of reader.units(text, before.end, before.state)) {
    fresh.push(limitSegments(unit));
    if (unit.end < change.newEnd || unit.end === text.length) continue;
    while (old[twin].end + shift < unit.end) twin++;
    if (old[twin].end + shift === unit.end && sameState(old[twin].state, unit.state)) {
      kept = twin + 1;
      break;
    }
  }
  // A slice keeps its whole string alive: without the copy, each edited unit would hold a version of the file.
  return { fresh: fresh.length < FEW_UNITS ? structuredClone(fresh) : fresh, kept };
}

const sameState = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

const countFilled = (units: readonly Unit[]) => units.filter((unit) => unit.segments.length > 0).length;

function move(unit: Unit, shift: number): void {
  unit.end += shift;
  for (const { source, target } of unit.segments) {
    target.offset += shift;
    if (source) source.offset += shift;
  }
  if (unit.comments || unit.problems) moveNotes(unit, shift);
}

function moveNotes(unit: Unit, shift: number): void {
  const moved = <Item extends Span>(span: Item) => ({ ...span, start: span.start + shift, end: span.end + shift });
  unit.comments &&= unit.comments.map(moved);
  unit.problems &&= unit.problems.map((it) => (it.span ? { ...it, span: moved(it.span) } : it));
}

/** Gives the units' segments, with those that have no name numbered. Only units that hold segments count. */
function number(units: readonly Unit[], countBefore: number): Segment[] {
  const all = [];
  let count = countBefore;
  for (const { segments, numbered } of units) {
    if (segments.length > 0) count++;
    for (let i = 0; i < segments.length; i++) {
      if (numbered) segments[i].id = i === 0 ? `${count}` : `${count}.${i + 1}`;
      all.push(segments[i]);
    }
  }
  return all;
}

function readingOf(progress: Progress, segments: readonly Segment[]): Reading {
  const problems = [];
  const comments = [];
  for (const unit of progress.units) {
    if (unit.problems) for (const problem of unit.problems) problems.push(problem);
    if (unit.comments) for (const comment of unit.comments) comments.push(comment);
  }
  const reading = { segments, problems: limitProblems(problems), comments };
  progressOf.set(reading, progress);
  return reading;
}
