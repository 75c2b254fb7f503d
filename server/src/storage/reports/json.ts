import type { Range } from '../../protocol/requests.ts';
import type { CheckedFile, ReportedFinding } from '../checking/checkFile.ts';
import type { Report } from './report.ts';

const VERSION = 1;

export function jsonReport({ files, complaints, excluded }: Report): string {
  const problems = complaints.map(({ range, ...complaint }) => ({ ...complaint, ...placeOf(range) }));
  return `${JSON.stringify({ version: VERSION, files: files.map(fileRecord), problems, excluded })}\n`;
}

const fileRecord = (file: CheckedFile) => ({
  path: file.path,
  language: file.language ?? null,
  languageFrom: file.languageFrom,
  genre: file.genre,
  words: file.words,
  verdict: file.verdict ?? null,
  findings: file.findings.map(findingRecord),
  ignored: file.ignored,
  fixed: file.fixed,
  skipped: file.skipped,
  problems: file.problems.map(({ kind, message, range }) => ({ kind, message, ...placeOf(range) })),
});

function findingRecord({ range, line, source, target, ...finding }: ReportedFinding) {
  const { cue, start, end, text, message, fixes, ...more } = finding;
  return { cue, start, end, text, message, fixes, ...placeOf(range), ...more };
}

const placeOf = (range: Range | undefined) =>
  range && { line: range.start.line + 1, column: range.start.character + 1 };
