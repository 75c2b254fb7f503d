export interface Line {
  /** Without the white space around it. */
  readonly text: string;
  readonly start: number;
  /** Where the next line starts. */
  readonly next: number;
}

/** A file whose line ends were converted twice has two carriage returns in each. */
const LINE = /[^\r\n]*(?:\r{0,2}\n|\r)?/y;

export function nextLine(text: string, from: number): number {
  LINE.lastIndex = from;
  LINE.test(text);
  return LINE.lastIndex;
}

/** Undefined at the end of the text. */
export const lineAt = (text: string, from: number): Line | undefined =>
  from < text.length ? lineBetween(text, from, nextLine(text, from)) : undefined;

export function lineBetween(text: string, from: number, next: number): Line {
  const line = text.slice(from, next).trimStart();
  return { text: line.trimEnd(), start: next - line.length, next };
}

export function* linesOf(text: string): Generator<Line> {
  for (let line = lineAt(text, 0); line; line = lineAt(text, line.next)) yield line;
}
