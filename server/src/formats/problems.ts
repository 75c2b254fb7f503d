import type { Problem } from '../protocol/findings.ts';
import { nextLine } from './lines.ts';

export const malformed = (message: string, start: number, end: number): Problem => ({
  kind: 'malformed',
  message,
  span: { start, end },
});

/** The line and column of an offset, counted from 1. */
export function placeOf(text: string, offset: number): string {
  let number = 1;
  let start = 0;
  for (let next = nextLine(text, 0); next <= offset && next < text.length; next = nextLine(text, start)) {
    start = next;
    number++;
  }
  return `line ${number}, column ${offset - start + 1}`;
}

export const describeProblem = ({ message, span }: Problem, text: string): string =>
  span ? `${placeOf(text, span.start)}: ${message}` : message;
