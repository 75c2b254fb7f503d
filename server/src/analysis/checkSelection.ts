import type { Reading } from '../formats/segment.ts';
import type { CheckResult } from '../protocol/findings.ts';
import { fileSpan } from '../text/mappedText.ts';
import type { Span } from '../text/span.ts';
import { proseSpan } from './excerpts.ts';

const PARAGRAPH_BREAK = '\n\n';

/**
 * Has the prose within a span of a file checked as a plain text of its own, with the language that the file declares
 * where the span starts. The findings index the file.
 */
export function checkSelection(
  text: string,
  reading: Reading,
  selection: Span,
  checkProse: (prose: string, declared?: string) => CheckResult,
): CheckResult {
  let prose = '';
  const pieces: { segment: number; at: number; shift: number }[] = [];
  reading.segments.forEach(({ target, skipped }, segment) => {
    const { start, end } = proseSpan(target, selection);
    if (skipped || start === end) return;
    pieces.push({ segment, at: prose.length, shift: start - prose.length });
    prose += target.text.slice(start, end) + PARAGRAPH_BREAK;
  });

  const result = checkProse(prose, pieces[0] && reading.segments[pieces[0].segment].targetLang);
  let piece = 0;
  const findings = result.findings.map((finding) => {
    while (pieces[piece + 1]?.at <= finding.start) piece++;
    const { segment, shift } = pieces[piece];
    const span = fileSpan(reading.segments[segment].target, { start: finding.start + shift, end: finding.end + shift });
    return { ...finding, ...span, text: text.slice(span.start, span.end), segment };
  });
  findings.sort((a, b) => a.start - b.start);
  return { ...result, findings, problems: result.problems.map(({ kind, message }) => ({ kind, message })) };
}
