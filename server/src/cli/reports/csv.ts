import Papa from 'papaparse';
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

/** Without it, Excel takes the file for the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** What a spreadsheet would calculate. The library's own pattern misses a cell of several lines. */
const FORMULA = /^(\s*[=+\-@]|[\t\r])/;

export function csvReport({ files, complaints }: Report): string {
  const problems = complaints.map(({ path, message, range }) => ({
    file: path,
    line: range && range.start.line + 1,
    severity: 'problem',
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
  // Quoted throughout, so that no cell falls apart where the list separator is a semicolon.
  const table = Papa.unparse(
    { fields: FIELDS, data: [...problems, ...findings] },
    { escapeFormulae: FORMULA, quotes: true },
  );
  return `${BYTE_ORDER_MARK}${table.trimEnd()}\r\n`;
}
