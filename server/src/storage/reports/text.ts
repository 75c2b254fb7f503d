import { styleText } from 'node:util';
import stringWidth from 'fast-string-width';
import type { Excerpt } from '../../analysis/excerpts.ts';
import type { CheckedFile, ReportedFinding } from '../checking/checkFile.ts';
import { printable } from './printable.ts';
import { fileSummary, notesOn, type Report, runSummary } from './report.ts';

const INDENT = '    ';
const COLOURS = { error: 'red', warning: 'yellow', information: 'cyan', hint: 'dim' } as const;

type Paint = (style: Parameters<typeof styleText>[0], text: string) => string;

export function textReport(report: Report, { colour }: { colour: boolean }): string {
  const paint: Paint = colour ? styleText : (_, text) => text;
  const blocks = report.files.flatMap((file) => [
    ...file.findings.map((finding) => `${findingLines(file, finding, paint).join('\n')}\n`),
    `${paint('bold', printable(file.path))}: ${fileSummary(file)}${file.findings.length > 0 ? '\n' : ''}`,
  ]);
  if (report.files.length !== 1 || report.excluded > 0) blocks.push(runSummary(report));
  return `${blocks.join('\n').trimEnd()}\n`;
}

function findingLines({ path, format }: CheckedFile, finding: ReportedFinding, paint: Paint): string[] {
  const { severity, cue, range } = finding;
  const place =
    format === 'docx' ? `segment ${finding.segmentId}` : `${range.start.line + 1}:${range.start.character + 1}`;
  const { before, marked, after } = fitted(finding.line);
  const marker = ' '.repeat(stringWidth(before)) + paint(COLOURS[severity], '^'.repeat(stringWidth(marked) || 1));
  return [
    `${printable(`${path}:${place}`)}: ${paint(COLOURS[severity], severity)}: ${printable(finding.message)} ${paint('dim', `[${cue}]`)}`,
    INDENT + before + marked + after,
    INDENT + marker,
    ...notesOn(finding).map((note) => INDENT + paint('dim', printable(note))),
  ];
}

/** Cuts the line to the terminal's width, for a marker cannot follow a line that wraps. */
function fitted(line: Excerpt): Excerpt {
  const [before, marked, after] = [line.before.trimStart(), line.marked, line.after.trimEnd()].map(printable);
  const width = (process.stdout.columns || 100) - INDENT.length - 1;
  const shown = clipped([...marked], width).join('');
  const room = width - stringWidth(shown);
  const left = clipped([...before].reverse(), Math.max(room >> 1, room - stringWidth(after)))
    .reverse()
    .join('');
  return { before: left, marked: shown, after: clipped([...after], room - stringWidth(left)).join('') };
}

function clipped(characters: readonly string[], width: number): string[] {
  if (stringWidth(characters.join('')) <= width) return [...characters];
  let used = 0;
  const end = characters.findIndex((character) => {
    used += character < '\u0300' ? 1 : stringWidth(character);
    return used >= width;
  });
  return [...characters.slice(0, end), '…'];
}
