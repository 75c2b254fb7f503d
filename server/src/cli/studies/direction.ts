import { join, parse } from 'node:path';
import { spreadsheetOf } from '../../formats/table/spreadsheet.ts';
import { counted } from '../../protocol/wording.ts';
import { printable } from '../../storage/reports/printable.ts';
import { writeFiles } from '../../storage/studies/exports.ts';
import { type DirectionOptions, detectDirections, splitMemory } from '../../storage/studies/memoryDirection.ts';
import { printLines } from '../output.ts';

export async function printDirections(file: string, options: DirectionOptions & { split?: string; format: string }) {
  const memory = detectDirections(file, options, (message) => console.error(printable(`translationese: ${message}`)));
  if (options.split) {
    for (const [original, text] of splitMemory(memory)) {
      const name = `${parse(file).name}.${original}${original === 'uncertain' ? '' : '-original'}.tmx`;
      writeFiles(options.split, { [name]: text });
      console.log(`${join(options.split, name)}: ${counted(text.match(/<\/tu\s*>/g)?.length ?? 0, 'unit')}`);
    }
    return;
  }
  const rows = memory.units.map(({ segment: { id, source, target }, original, probability }) => ({
    ...{ id, original, probability: Number(probability.toFixed(3)) },
    ...{ source: source?.text, target: target.text },
  }));
  if (options.format === 'csv') process.stdout.write(spreadsheetOf(Object.keys(rows[0]), rows));
  else await printLines(rows.map((row) => JSON.stringify(row)));
}
