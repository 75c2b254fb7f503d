// Offsets become lines and characters here, for the editor and the command line alike.
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { type Settings, severityOf } from '../../analysis/project/settings.ts';
import type { Reading } from '../../formats/segment.ts';
import type { Finding, Problem } from '../../protocol/findings.ts';
import type { LocatedFinding, LocatedProblem, Range } from '../../protocol/requests.ts';
import type { Span } from '../../text/span.ts';

export const rangeOf = (lines: TextDocument, { start, end }: Span): Range => ({
  start: lines.positionAt(start),
  end: lines.positionAt(end),
});

export const spanOf = (lines: TextDocument, { start, end }: Range): Span => ({
  start: lines.offsetAt(start),
  end: lines.offsetAt(end),
});

export const locateProblem = (lines: TextDocument, { kind, message, span }: Problem): LocatedProblem => ({
  kind,
  message,
  range: span && rangeOf(lines, span),
});

export function locateFinding(
  lines: TextDocument,
  reading: Reading,
  settings: Settings,
  finding: Finding,
): LocatedFinding {
  const { cue, text, phrase, message, evidence } = finding;
  const segmentId = reading.segments[finding.segment].id;
  return {
    cue,
    text,
    phrase,
    message,
    evidence,
    segmentId,
    severity: severityOf(settings, cue),
    range: rangeOf(lines, finding),
  };
}
