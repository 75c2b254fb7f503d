import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { FuzzyMatch, MarkedText, MemoryUnit } from '../protocol/suggestions.ts';

interface Arguments {
  readonly from?: string;
  readonly to?: string;
  readonly fuzzy?: boolean;
  readonly limit?: number;
  readonly format: 'text' | 'json';
}

export function addConcordanceCommand(program: Command): void {
  program
    .command('concordance')
    .description('find a phrase in translation memories, with the words aligned to it')
    .argument('<phrase>', 'words of either language')
    .argument('<memory...>', 'TMX, XLIFF, PO, TSV or CSV files')
    .option('--from <tag>', 'the source language to show')
    .option('--to <tag>', 'the target language to show')
    .option('--fuzzy', 'find the units whose source is most like the phrase')
    .option('--limit <count>', 'the most units to show; 40 by default', count)
    .addOption(new Option('--format <name>', 'the kind of output').choices(['text', 'json']).default('text'))
    .action(search);
}

function count(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(value);
}

async function search(phrase: string, paths: readonly string[], options: Arguments): Promise<void> {
  const { searchMemories } = await import('../storage/suggestions/searchMemories.ts');
  const { printable } = await import('../storage/reports/printable.ts');
  const { printLines } = await import('./output.ts');
  const { units, hasMore, notices } = searchMemories(
    phrase,
    paths.map((path) => resolve(path)),
    options,
  );
  for (const notice of notices) console.error(printable(`translationese: ${notice}`));
  if (options.format === 'json') return printLines([JSON.stringify({ version: 1, units, hasMore })]);
  await printLines(units.flatMap(linesOf).map(printable));
  if (hasMore || units.length === 0) console.error(hasMore ? 'There are more: raise --limit.' : 'Nothing was found.');
}

function linesOf(unit: MemoryUnit | FuzzyMatch): string[] {
  const similarity = 'similarity' in unit ? ` (${Math.floor(100 * unit.similarity)}%)` : '';
  return [`${unit.file}${similarity}`, `  ${bracketed(unit.source)}`, `  ${bracketed(unit.target)}`];
}

const bracketed = ({ text, marks }: MarkedText): string =>
  marks.reduceRight(
    (rest, { start, end }) => `${rest.slice(0, start)}[${rest.slice(start, end)}]${rest.slice(end)}`,
    text,
  );
