import type { Concordance, StudyResult, Table } from '../../protocol/study.ts';
import { cellText, describeRun } from '../../protocol/studyWording.ts';
import { counted } from '../../protocol/wording.ts';
import { printable } from '../../storage/reports/printable.ts';
import { type DirectedUnit, UNCERTAIN } from '../../studies/direction/memory.ts';
import { padded } from '../tables.ts';

const WRAPPED_LINE = /(.{1,110})(?: |$)/g;

function aligned(rows: readonly string[][], isRight: readonly boolean[]): string {
  const cells = rows.map((row) => row.map(printable));
  return padded(cells, isRight)
    .map((row) => `${row.join('  ').trimEnd()}\n`)
    .join('');
}

function tableText({ title, method, columns, rows }: Table): string {
  const cells = [columns.map((column) => column.title), ...rows.map((row) => columns.map((it) => cellText(row, it)))];
  const isRight = columns.map(({ digits }) => digits !== undefined);
  return `${title}\n${'='.repeat(title.length)}\n${printable(method).replace(WRAPPED_LINE, '$1\n')}\n${aligned(cells, isRight)}`;
}

export const resultText = (result: StudyResult): string =>
  `${result.tables.map(tableText).join('\n')}\n${describeRun(result)}\n`;

export function concordanceText({ original, translated, lines }: Concordance): string {
  const rows = lines.map(({ translated, name, range, before, match, after }) => [
    translated ? 'translated' : 'original',
    ...[before, match, after].map((text) => text.trim()),
    range ? `${name}:${range.start.line + 1}` : name,
  ]);
  const summary = `${counted(translated, 'occurrence')} in translations, ${original.toLocaleString('en')} in originals.`;
  return `${aligned(rows, [false, true, false, false, false])}${summary}\n`;
}

const OPENING = 60;

/** A line for each run of units with one label, then the totals. */
export function directionText(units: readonly DirectedUnit[]): string {
  const starts = [...units.keys()].filter((i) => units[i].original !== units[i - 1]?.original);
  const runs = starts.map((start, i) => {
    const { segment, original } = units[start];
    const size = (starts[i + 1] ?? units.length) - start;
    const source = segment.source?.text ?? '';
    const opening = source.length > OPENING ? source.slice(0, OPENING).replace(/\s\S*$|$/, '…') : source;
    return [original, size.toLocaleString('en'), segment.id, opening];
  });
  const totals = Array.from(
    Map.groupBy(units, ({ original }) => original),
    ([original, own]) => `${own.length.toLocaleString('en')} ${original}${original === UNCERTAIN ? '' : '-original'}`,
  );
  const table = aligned([['Original', 'Units', 'From unit', 'Which begins'], ...runs], [false, true, false, false]);
  return `${table}${counted(units.length, 'unit')}: ${totals.join(', ')}.\n`;
}

/** It clears the line of the progress bar. */
export function printWarning(message: string): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  console.error(`translationese: ${printable(message)}`);
}
