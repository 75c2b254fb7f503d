import type { Problem } from '../protocol/findings.ts';
import type { Comment, ReadOptions, Segment } from './segment.ts';

/**
 * A format, read as a row of units. Reading can resume at the end of any unit, so an edit costs the units around it.
 * `State` is all that a unit needs to know of the text before it, as plain data that is never changed.
 */
export interface Reader<State = unknown> {
  /** The state at the start of the text. It is asked for after every edit, so it looks at the head alone. */
  start(text: string, options: ReadOptions): State;
  /** The units from `from` to the end of the text. Each depends on no text beyond the end of the next. */
  units(text: string, from: number, state: State): Iterable<Unit<State>>;
}

export interface Unit<State = unknown> {
  /** The next unit starts here. */
  end: number;
  /** The state at `end`. */
  readonly state: State;
  readonly segments: Segment[];
  /** The file gives the unit no name, so its segments take their ids from its number. */
  readonly numbered?: boolean;
  problems?: readonly Problem[];
  comments?: readonly Comment[];
  /** How far past its end the unit looked, where that may be beyond the next: for a closing quote, say. */
  readonly lookahead?: number;
}
