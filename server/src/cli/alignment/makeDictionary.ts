import { basename } from 'node:path';
import type { Sides } from '../../alignment/corpus.ts';
import type { Dictionary } from '../../alignment/dictionaries/dictionary.ts';
import type { Unit } from '../../alignment/unitNames.ts';
import { counted } from '../../protocol/wording.ts';
import type { Job } from '../../storage/alignment/alignmentRunner.ts';
import { type Bitext, describeSkippedPairs, readBitext } from '../../storage/alignment/bitexts.ts';
import { writeDictionary } from '../../storage/alignment/dictionaries.ts';
import { type Built, buildDictionary, buildTokenDictionary } from '../../storage/alignment/dictionaryBuilding.ts';
import { importDictionary, openDictionary } from '../../storage/alignment/dictionaryImport.ts';
import { refuseToOverwrite } from '../../storage/files/outputFile.ts';
import { withProgressBar } from '../progress.ts';

interface Options {
  readonly output: string;
  readonly from?: string;
  readonly to?: string;
  readonly unit?: Sides<Unit>;
  readonly tokenized?: boolean;
  readonly bundled?: boolean;
  readonly inference?: boolean;
}

export const build = (paths: string[], options: Options): Promise<void> =>
  fromTexts(paths, options, (bitext, job) => buildDictionary(bitext, { ...options, units: options.unit }, job));

export function tokens(name: string, paths: string[], options: Options): Promise<void> {
  refuseToOverwrite(options.output, [name]);
  const using = openDictionary(name);
  return fromTexts(paths, options, (bitext, job) =>
    buildTokenDictionary(bitext, using, { ...options, infers: options.inference }, job),
  );
}

export function importFile(path: string, { output, from, to, unit }: Options): void {
  refuseToOverwrite(output, [path]);
  save(importDictionary(path, { source: from, target: to }, unit), [path], output);
}

async function fromTexts(
  paths: string[],
  { output, from, to }: Options,
  make: (bitext: Bitext, job: Job) => Promise<Built>,
) {
  refuseToOverwrite(output, paths);
  const bitext = readBitext(paths, { source: from, target: to });
  for (const note of bitext.notes) console.error(note);
  const { dictionary, skipped } = await withProgressBar('Aligning', (onProgress) => make(bitext, { onProgress }));
  for (const line of describeSkippedPairs(skipped)) console.error(line);
  save(dictionary, paths, output);
}

function save(dictionary: Dictionary, inputs: readonly string[], path: string): void {
  writeDictionary(path, dictionary, { trainedOn: inputs.map((input) => basename(input)), credits: [] });
  const { source, target, pairs } = dictionary;
  const sizes = `${counted(source.words.length, 'source word')}, ${counted(target.words.length, 'target word')}`;
  console.log(`${path}: ${sizes}, ${counted(pairs.counts.length, 'pair')}`);
}
