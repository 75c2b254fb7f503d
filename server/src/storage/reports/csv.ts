import { spreadsheetOf } from '../../formats/writers/spreadsheet.ts';
import { describeRates } from '../../protocol/wording.ts';
import { type Report, readable } from './report.ts';

const FIELDS = [
  'file',
  'line',
  'segment',
  'source',
  'target',
  'flagged',
  'cue',
  'severity',
  'message',
  'rates',
  'advice',
  'fixes',
];

export function csvReport({ files, complaints }: Report): string {
  const problems = complaints.map(({ path, message, range, isHarmless }) => ({
    file: path,
    line: range && range.start.line + 1,
    severity: isHarmless ? 'note' : 'problem',
    message,
  }));
  const findings = files.flatMap(({ path, findings }) =>
    findings.map(({ range, segmentId, source, target, cue, severity, message, evidence, fixes }) => ({
      file: path,
      line: range.start.line + 1,
      segment: segmentId,
      source: source && readable(source),
      target: readable(target.before + target.marked + target.after),
      flagged: readable(target.marked),
      cue,
      severity,
      message,
      rates: describeRates(evidence[0]),
      advice: evidence.map(({ advice }) => advice).join(' '),
      fixes: fixes.map(({ title }) => title).join('; '),
    })),
  );
  return spreadsheetOf(FIELDS, [...problems, ...findings]);
}
