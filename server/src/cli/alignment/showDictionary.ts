import { basename, extname } from 'node:path';
import { OTHER_SIDE, onBothSides, SIDE_NAMES, type Sides } from '../../alignment/corpus.ts';
import { checkWordLists, compareDictionaries } from '../../alignment/dictionaries/comparison.ts';
import { describeDictionary } from '../../alignment/dictionaries/description.ts';
import type { Dictionary } from '../../alignment/dictionaries/dictionary.ts';
import { facing, languagesOfDictionary, orient } from '../../alignment/dictionaries/direction.ts';
import { type Cut, lookUp, lookUpAll } from '../../alignment/dictionaries/entries.ts';
import { type ExportFormat, exportDictionary } from '../../alignment/dictionaries/exports.ts';
import {
  describeChunks,
  entriesTable,
  LIST_HEADINGS,
  listCells,
  measuresTable,
  shapesTable,
  sideLabel,
} from '../../alignment/dictionaries/tables.ts';
import { entryLines } from '../../alignment/dictionaries/textFormat.ts';
import { openDictionary, readWordList } from '../../storage/alignment/dictionaryImport.ts';
import { refuseToOverwrite } from '../../storage/files/outputFile.ts';
import { printable } from '../../storage/reports/printable.ts';
import { printLines, writeLines } from '../output.ts';
import { table } from '../tables.ts';
import { comparisonTables, linesOf } from './tables.ts';

interface Options extends Cut {
  readonly reverse?: boolean;
  readonly format?: string;
}

const open = (name: string, { reverse }: Options): Dictionary =>
  facing(openDictionary(name), reverse ? 'target' : 'source');

const show = ({ format }: Options, data: unknown, lines: string[]): Promise<void> =>
  printLines(format === 'json' ? [JSON.stringify(data)] : lines);

export function exportFile(name: string, options: Options & { format?: ExportFormat; output?: string }): Promise<void> {
  const { format, output = '' } = options;
  refuseToOverwrite(output, [name]);
  const byEnding = (['json', 'tbx', 'ptd'] as const).find((known) => extname(output).toLowerCase() === `.${known}`);
  return writeLines(
    exportDictionary(open(name, options), basename(name), format ?? byEnding ?? 'tsv', options),
    output,
  );
}

export function lookUpWords(name: string, words: string[], options: Options): Promise<void> {
  const dictionary = open(name, options);
  const entries = words.flatMap((word) => {
    const found = lookUpAll(dictionary, word, options);
    if (found.length === 0)
      console.error(`${name} has no entry for "${word}" on its ${options.reverse ? 'target' : 'source'} side.`);
    return found;
  });
  return show(
    options,
    entries,
    entries.flatMap((entry) => [...entryLines(entry).map(printable), '']),
  );
}

export function describe(name: string, options: Options): Promise<void> {
  const description = describeDictionary(openDictionary(name), options);
  const { chunks } = description;
  const lines = linesOf(measuresTable(description));
  if (chunks) lines.push(describeChunks(chunks), '', ...linesOf(shapesTable(chunks)));
  return show(options, description, lines);
}

export function compare(
  first: string,
  second: string,
  options: Options & { word?: string[]; top: number },
): Promise<void> {
  const ours = open(first, options);
  const dictionaries = [ours, orient(open(second, options), languagesOfDictionary(ours))] as const;
  if (!options.word) {
    const comparison = compareDictionaries(...dictionaries, options, options.top);
    return show(options, comparison, comparisonTables(comparison, [first, second]));
  }
  const pairs = options.word.map((word) => ({ word, entries: dictionaries.map((it) => lookUp(it, word, options)) }));
  const lines = pairs.flatMap(({ word, entries }) => linesOf(entriesTable(word, entries, [first, second])));
  return show(options, pairs, lines);
}

export function checkLists(name: string, paths: Sides<string>, options: Options): Promise<void> {
  const dictionary = openDictionary(name);
  const lists = onBothSides((side) => readWordList(paths[side]));
  const checks = onBothSides((side) =>
    checkWordLists(facing(dictionary, side), lists[side], lists[OTHER_SIDE[side]], options),
  );
  const rows = SIDE_NAMES.map((side) => [sideLabel(dictionary, side), ...listCells(checks[side])]);
  return show(options, checks, table(['Words', ...LIST_HEADINGS], rows));
}
