import { spliced } from '../collections/spliced.ts';
import type { Segment } from '../formats/segment.ts';
import type { Examination } from './examiner.ts';

/** Segments' examinations, with their numbers copied side by side: a pass over a large file then follows no pointers. */
export interface Examined {
  readonly examinations: readonly Examination[];
  /** A row of `width` numbers a segment: the columns below, then its profile. A repeated plural form has no words or profile. */
  readonly rows: Float64Array;
  readonly width: number;
}

export const [WORDS, FOREIGN_WORDS, CANDIDATES, PROFILE] = [0, 1, 2, 3];

/** False for a segment that repeats the one before it in another plural form, or has no words. */
export const isCounted = ({ rows, width }: Examined, i: number): boolean => rows[i * width + WORDS] > 0;

/** Keeps the examinations of a file's last version, so that a keystroke costs one segment. */
export class ExaminationCache {
  readonly #examine: (text: string) => Examination;
  #segments: readonly Segment[] = [];
  #examined: Examined;

  constructor(examine: (text: string) => Examination) {
    this.#examine = examine;
    this.#examined = { examinations: [], rows: new Float64Array(), width: PROFILE + examine('').profile.length };
  }

  /** Examines the segments with these indexes. The result of the call before is spent. */
  examineAll(segments: readonly Segment[], indexes: readonly number[]): Examined {
    const before = this.#segments;
    const { examinations: old, rows: oldRows, width } = this.#examined;
    const shorter = Math.min(indexes.length, before.length);
    let head = 0;
    while (head < shorter && segments[indexes[head]] === before[head]) head++;
    let tail = 0;
    while (head + tail < shorter && segments[indexes[indexes.length - 1 - tail]] === before[before.length - 1 - tail])
      tail++;

    const rows = indexes.length === before.length ? oldRows : new Float64Array(width * indexes.length);
    if (rows !== oldRows) {
      rows.set(oldRows.subarray(0, width * head));
      rows.set(oldRows.subarray(width * (before.length - tail)), width * (indexes.length - tail));
    }
    const known = new Map(old.slice(head, old.length - tail).map((examination) => [examination.text, examination]));
    const fresh = indexes.slice(head, indexes.length - tail).map((index) => segments[index]);
    const changed = fresh.map(({ target: { text }, alternative }, i) => {
      // A slice keeps its whole string alive: without the copy, each edited segment would hold a version of the file.
      const examination = known.get(text) ?? this.#examine(old.length > 0 ? structuredClone(text) : text);
      known.set(text, examination);
      const { words, foreignWords, candidates, profile } = examination;
      const at = width * (head + i);
      rows[at + WORDS] = alternative ? 0 : words;
      rows[at + FOREIGN_WORDS] = foreignWords;
      rows[at + CANDIDATES] = candidates.length;
      for (let k = 0; k < profile.length; k++) rows[at + PROFILE + k] = alternative ? 0 : profile[k];
      return examination;
    });
    this.#segments = spliced(before, head, before.length - tail, fresh);
    this.#examined = { examinations: spliced(old, head, old.length - tail, changed), rows, width };
    return this.#examined;
  }
}
