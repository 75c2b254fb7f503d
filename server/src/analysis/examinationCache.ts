import type { Examination } from './examiner.ts';

/** Keeps the examinations of a file's last version, so that a keystroke costs one segment. */
export class ExaminationCache {
  readonly #examine: (text: string) => Examination;
  #texts: readonly string[] = [];
  #examinations: readonly Examination[] = [];

  constructor(examine: (text: string) => Examination) {
    this.#examine = examine;
  }

  examineAll(texts: readonly string[]): readonly Examination[] {
    const [oldTexts, old] = [this.#texts, this.#examinations];
    const shorter = Math.min(texts.length, oldTexts.length);
    let head = 0;
    while (head < shorter && texts[head] === oldTexts[head]) head++;
    let tail = 0;
    while (head + tail < shorter && texts[texts.length - 1 - tail] === oldTexts[oldTexts.length - 1 - tail]) tail++;

    const known = new Map(old.slice(head, old.length - tail).map((examination) => [examination.text, examination]));
    const changed = texts.slice(head, texts.length - tail).map((text) => {
      // A slice keeps its whole string alive: without the copy, each edited segment would hold a version of the file.
      const examination = known.get(text) ?? this.#examine(old.length > 0 ? structuredClone(text) : text);
      known.set(text, examination);
      return examination;
    });
    this.#texts = texts;
    this.#examinations = old.slice(0, head).concat(changed, old.slice(old.length - tail));
    return this.#examinations;
  }
}
