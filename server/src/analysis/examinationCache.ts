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

/** Keeps the examinations of a file's last version, so that a keystroke costs one segment. */
export class ExaminationCache {
  readonly #examine: (text: string) => Examination;
  #segments: readonly Segment[] = [];
  #examined: Examined;

  constructor(examine: (text: string) => Examination) {
    this.#examine = examine;
    this.#examined = { examinations: [], rows: new Float64Array(), width: PROFILE + examine('').profile.length };
  }

  examineAll(segments: readonly Segment[]): Examined {
    const before = this.#segments;
    const { examinations: old, rows: oldRows, width } = this.#examined;
    const shorter = Math.min(segments.length, before.length);
    let head = 0;
    while (head < shorter && segments[head] === before[head]) head++;
    let tail = 0;
    while (head + tail < shorter && segments[segments.length - 1 - tail] === before[before.length - 1 - tail]) tail++;

    const rows = segments.length === before.length ? oldRows : new Float64Array(width * segments.length);
    if (rows !== oldRows) {
      rows.set(oldRows.subarray(0, width * head));
      rows.set(oldRows.subarray(width * (before.length - tail)), width * (segments.length - tail));
    }
    const known = new Map(old.slice(head, old.length - tail).map((examination) => [examination.text, examination]));
    const changed = segments.slice(head, segments.length - tail).map(({ target: { text }, alternative }, i) => {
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
    this.#segments = segments;
    this.#examined = { examinations: old.slice(0, head).concat(changed, old.slice(old.length - tail)), rows, width };
    return this.#examined;
  }
}
