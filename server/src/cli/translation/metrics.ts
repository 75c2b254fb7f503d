import { linesOf } from '../../formats/lines.ts';
import { counted } from '../../protocol/wording.ts';
import { readDocumentFile } from '../../storage/files/documents.ts';
import { InputError } from '../../text/inputError.ts';
import { BLEU } from '../../translation/metrics/bleu.ts';
import { CHRF } from '../../translation/metrics/chrf.ts';
import { TER, WER } from '../../translation/metrics/editRates.ts';
import { bootstrapPValue, totalsOf } from '../../translation/metrics/metric.ts';
import { NIST } from '../../translation/metrics/nist.ts';
import { printLines } from '../output.ts';
import { table } from '../tables.ts';

const METRICS = { bleu: BLEU, chrf: CHRF, ter: TER, nist: NIST, wer: WER };
/** The edit rates take time that grows with the square of a line's length. */
const LONGEST_LINE = 10_000;

interface MetricsOptions {
  readonly reference: readonly string[];
  readonly metrics: readonly (keyof typeof METRICS)[];
  readonly lowercase?: boolean;
  readonly format: 'text' | 'json';
}

export async function printMetrics(paths: readonly string[], options: MetricsOptions): Promise<void> {
  const metrics = options.metrics.map((name) => METRICS[name]);
  const names = [...paths, ...options.reference];
  const files = names.map((path) => readLines(path).map((line) => (options.lowercase ? line.toLowerCase() : line)));
  const odd = files.findIndex(({ length }) => length !== files[0].length);
  if (odd >= 0) {
    const sizeOf = (i: number) => `${names[i]} has ${counted(files[i].length, 'line')}`;
    throw new InputError(`${sizeOf(0)}, but ${sizeOf(odd)}. They must match line for line.`);
  }
  const references = files[0].map((_, i) => files.slice(paths.length).map((lines) => lines[i]));
  const statistics = paths.map((_, i) => metrics.map((metric) => metric.statistics(files[i], references)));
  const systems = paths.map((path, i) => ({
    path,
    scores: metrics.map((metric, m) => ({
      name: metric.name,
      score: metric.score(totalsOf(statistics[i][m])),
      p: i > 0 ? bootstrapPValue(metric, statistics[0][m], statistics[i][m]) : undefined,
    })),
  }));
  if (options.format === 'json') return printLines([JSON.stringify({ systems }, undefined, 2)]);
  const rows = systems.map(({ path, scores }) => [
    path,
    ...scores.map(({ score, p }) => score.toFixed(2) + (p === undefined ? '' : ` (${p.toFixed(3)})`)),
  ]);
  const legend = paths.length > 1 ? [`In brackets: the p-value of the difference from ${paths[0]}.`] : [];
  await printLines([...table(['Output', ...metrics.map(({ name }) => name)], rows), ...legend]);
}

function readLines(path: string): string[] {
  const lines = Array.from(linesOf(readDocumentFile(path).text), ({ text }) => text);
  if (lines.length === 0) throw new InputError(`${path} is empty.`);
  const long = lines.findIndex(({ length }) => length > LONGEST_LINE);
  if (long >= 0) {
    throw new InputError(
      `${path}: Line ${long + 1} has over ${counted(LONGEST_LINE, 'character')}. Give a sentence a line.`,
    );
  }
  return lines;
}
