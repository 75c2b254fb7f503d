import type { Problem } from '../protocol/findings.ts';
import { lineAt } from './lines.ts';

export const malformed = (message: string, start: number, end: number): Problem => ({
  kind: 'malformed',
  message,
  span: { start, end },
});

/** The line and column of an offset, counted from 1. */
export function placeOf(text: string, offset: number): string {
  let number = 1;
  let start = 0;
  for (let line = lineAt(text, 0); line && line.next <= offset && line.next < text.length; line = lineAt(text, start)) {
    start = line.next;
    number++;
  }
  return `line ${number}, column ${offset - start + 1}`;
}

export const describeProblem = ({ message, span }: Problem, text: string): string =>
  span ? `${placeOf(text, span.start)}: ${message}` : message;
