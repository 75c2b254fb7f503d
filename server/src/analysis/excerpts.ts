import { partitionPoint } from '../collections/partitionPoint.ts';
import type { Reading } from '../formats/segment.ts';
import type { Finding } from '../protocol/findings.ts';
import { fileSpan, type MappedText } from '../text/mappedText.ts';
import type { Span } from '../text/span.ts';

/** The part of a segment's prose that lies within a span of the file; empty where there is none. */
export function proseSpan(mapped: MappedText, span: Span): Span {
  const firstFrom = (offset: number) =>
    partitionPoint(mapped.text.length, (at) => fileSpan(mapped, { start: at, end: at + 1 }).start < offset);
  return { start: firstFrom(span.start), end: firstFrom(span.end) };
}

export interface Excerpt {
  readonly before: string;
  readonly marked: string;
  readonly after: string;
}

/** A span with up to `reach` characters on either side. An ellipsis stands for the rest. */
export function excerpt(text: string, { start, end }: Span, reach: number): Excerpt {
  const before = text.slice(Math.max(0, start - reach), start);
  const after = text.slice(end, end + reach);
  return {
    before: start > reach ? `…${before.replace(/^[\uDC00-\uDFFF]/, '')}` : before,
    marked: text.slice(start, end),
    after: end + reach < text.length ? `${after.replace(/[\uD800-\uDBFF]$/, '')}…` : after,
  };
}

export const shortened = (text: string, length: number): string => excerpt(text, { start: 0, end: 0 }, length).after;

/** A finding in its segment's prose, free of markup. */
export function proseAround(reading: Reading, finding: Finding, reach: number): Excerpt {
  const { target } = reading.segments[finding.segment];
  return excerpt(target.text, proseSpan(target, finding), reach);
}
