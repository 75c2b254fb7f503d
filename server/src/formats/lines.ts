export interface Line {
  /** Without the white space around it. */
  readonly text: string;
  readonly start: number;
  /** Where the next line starts. */
  readonly next: number;
}

/** A file whose line ends were converted twice has two carriage returns in each. */
const LINE = /[^\r\n]*(?:\r{0,2}\n|\r)?/y;

/** Undefined at the end of the text. */
export function lineAt(text: string, from: number): Line | undefined {
  if (from >= text.length) return undefined;
  LINE.lastIndex = from;
  LINE.test(text);
  return lineBetween(text, from, LINE.lastIndex);
}

export function lineBetween(text: string, from: number, next: number): Line {
  const line = text.slice(from, next).trimStart();
  return { text: line.trimEnd(), start: next - line.length, next };
}

export function* linesOf(text: string): Generator<Line> {
  for (let line = lineAt(text, 0); line; line = lineAt(text, line.next)) yield line;
}
