import type { Segment } from '../formats/segment.ts';
import type { Examination } from './examiner.ts';

// Enough room that a small file seldom turns the cache over.
const SPARE_ENTRIES = 256;

/** Keeps a file's examinations by their text, so that a keystroke costs one segment, and drops those no longer asked for. */
export class ExaminationCache {
  readonly #examine: (text: string) => Examination;
  #recent = new Map<string, Examination>();
  #older = new Map<string, Examination>();

  constructor(examine: (text: string) => Examination) {
    this.#examine = examine;
  }

  of({ target: { text } }: Segment): Examination {
    let examination = this.#recent.get(text);
    if (!examination) {
      examination = this.#older.get(text) ?? this.#examine(detached(text));
      this.#recent.set(examination.text, examination);
    }
    return examination;
  }

  /** Call between passes, with the number of segments in the file. */
  trim(segments: number): void {
    if (this.#recent.size <= segments + SPARE_ENTRIES) return;
    this.#older = this.#recent;
    this.#recent = new Map();
  }
}

/** A slice keeps the whole text that it was cut from alive: here, one version of the file for every keystroke. */
const detached = (text: string): string => ` ${text}`.slice(1);
