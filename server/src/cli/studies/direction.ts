import { join, parse } from 'node:path';
import { spreadsheetOf } from '../../formats/writers/spreadsheet.ts';
import { counted } from '../../protocol/wording.ts';
import { writeAtomically } from '../../storage/files/atomicWrite.ts';
import { type DirectionOptions, detectDirections } from '../../storage/studies/memoryDirection.ts';
import { type DirectedUnit, splitMemory, UNCERTAIN } from '../../studies/direction/memory.ts';
import { printLines } from '../output.ts';
import { directionText, printWarning } from './text.ts';

interface Options extends DirectionOptions {
  readonly split?: string;
  readonly format: 'text' | 'json' | 'csv';
}

export async function printDirections(file: string, options: Options): Promise<void> {
  const memory = detectDirections(file, options, printWarning);
  if (options.split) {
    const { name, ext } = parse(file);
    for (const { original, text, units } of splitMemory(memory)) {
      const path = join(options.split, `${name}.${original}${original === UNCERTAIN ? '' : '-original'}${ext}`);
      writeAtomically(path, text);
      console.log(`${path}: ${counted(units, 'unit')}`);
    }
  } else if (options.format === 'text') process.stdout.write(directionText(memory.units));
  else {
    const rows = memory.units.map(rowOf);
    if (options.format === 'csv') process.stdout.write(spreadsheetOf(Object.keys(rows[0]), rows));
    else await printLines(rows.map((row) => JSON.stringify(row)));
  }
}

const rowOf = ({ segment, original, probability }: DirectedUnit) => ({
  id: segment.id,
  original,
  probability: Number(probability.toFixed(3)),
  source: segment.source?.text,
  target: segment.target.text,
});
