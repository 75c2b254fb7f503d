import { partitionPoint } from '../collections/partitionPoint.ts';
import type { Span } from './span.ts';

/** Prose with markup removed and entities decoded, which knows where each of its characters stands in the file. */
export interface MappedText {
  readonly text: string;
  /** Where the text starts in the file. An edit above it moves this alone. */
  offset: number;
  /**
   * Three numbers a run: its start in `text`, then its start and end in the file, counted from `offset`. A run as long
   * in both maps character by character; any other, such as an entity, maps as a whole. Markup lies between runs.
   * Absent where the whole text maps character by character.
   */
  readonly runs: readonly number[] | undefined;
}

const RUN = 3;

export const verbatim = (text: string, offset: number): MappedText => ({ text, offset, runs: undefined });

/** The file's range of a span of the text, without the markup just outside it. */
export function fileSpan(mapped: MappedText, { start, end }: Span): Span {
  const { offset, runs } = mapped;
  if (!runs) return { start: offset + start, end: offset + end };
  const fileStart = offset + position(mapped, runs, runAt(runs, start), start);
  return {
    start: fileStart,
    end: end > start ? offset + position(mapped, runs, runAt(runs, end - 1), end) : fileStart,
  };
}

const runAt = (runs: readonly number[], index: number): number =>
  RUN * partitionPoint(runs.length / RUN - 1, (run) => runs[(run + 1) * RUN] <= index);

function position({ text }: MappedText, runs: readonly number[], run: number, index: number): number {
  const textEnd = runs[run + RUN] ?? text.length;
  if (index === textEnd) return runs[run + 2];
  const isEven = textEnd - runs[run] === runs[run + 2] - runs[run + 1];
  return runs[run + 1] + (isEven ? index - runs[run] : 0);
}

/** Puts a mapped text together from pieces in file order. */
export class TextBuilder {
  #text = '';
  #offset: number;
  readonly #runs: number[] = [];
  #lastIsEven = false;

  /** `offset` places the result where nothing is added. */
  constructor(offset: number) {
    this.#offset = offset;
  }

  get length(): number {
    return this.#text.length;
  }

  /** Adds text that stands for the file's characters from `start` to `end`. */
  add(text: string, start: number, end = start + text.length): void {
    if (text === '') return;
    const runs = this.#runs;
    if (runs.length === 0) this.#offset = start;
    const isEven = text.length === end - start;
    if (isEven && this.#lastIsEven && runs[runs.length - 1] === start - this.#offset) {
      runs[runs.length - 1] = end - this.#offset;
    } else {
      runs.push(this.#text.length, start - this.#offset, end - this.#offset);
    }
    this.#lastIsEven = isEven;
    this.#text += text;
  }

  /** Adds part of another mapped text. */
  copy(from: MappedText, start = 0, end = from.text.length): void {
    const { text, offset, runs } = from;
    if (!runs) {
      this.add(text.slice(start, end), offset + start);
      return;
    }
    for (let run = runAt(runs, start), at = start; at < end; run += RUN) {
      const to = Math.min(end, runs[run + RUN] ?? end);
      this.add(text.slice(at, to), offset + position(from, runs, run, at), offset + position(from, runs, run, to));
      at = to;
    }
  }

  /** Adds text that stands for part of another mapped text. */
  substitute(text: string, from: MappedText, start: number, end: number): void {
    const span = fileSpan(from, { start, end });
    this.add(text, span.start, span.end);
  }

  build(): MappedText {
    const isVerbatim = this.#runs.length === 0 || (this.#runs.length === RUN && this.#lastIsEven);
    return { text: this.#text, offset: this.#offset, runs: isVerbatim ? undefined : this.#runs };
  }
}

export function sliceMapped(mapped: MappedText, start: number, end: number): MappedText {
  if (start === 0 && end === mapped.text.length) return mapped;
  const builder = new TextBuilder(fileSpan(mapped, { start, end: start }).start);
  builder.copy(mapped, start, end);
  return builder.build();
}

/** Like `String.replace` with a global pattern that matches no empty text. */
export function replaceMapped(
  mapped: MappedText,
  pattern: RegExp,
  replacement: (match: RegExpExecArray) => string,
): MappedText {
  pattern.lastIndex = 0;
  let match = pattern.exec(mapped.text);
  if (!match) return mapped;
  const builder = new TextBuilder(mapped.offset);
  let at = 0;
  for (; match; match = pattern.exec(mapped.text)) {
    const text = replacement(match);
    if (text === match[0]) continue;
    builder.copy(mapped, at, match.index);
    at = match.index + match[0].length;
    builder.substitute(text, mapped, match.index, at);
  }
  builder.copy(mapped, at);
  return builder.build();
}

export function trimMapped(mapped: MappedText): MappedText {
  const start = mapped.text.length - mapped.text.trimStart().length;
  return sliceMapped(mapped, start, Math.max(start, mapped.text.trimEnd().length));
}
