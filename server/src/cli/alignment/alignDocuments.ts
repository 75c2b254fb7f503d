import { placesIn, type Sides, sizeOf } from '../../alignment/corpus.ts';
import { formatOf } from '../../formats/formats.ts';
import { tmxLines } from '../../formats/writers/tmx.ts';
import { tsvLines } from '../../formats/writers/tsv.ts';
import { xliffLines } from '../../formats/writers/xliff.ts';
import { counted } from '../../protocol/wording.ts';
import { readDictionary } from '../../storage/dictionaries.ts';
import { type AlignedDocuments, alignDocuments } from '../../storage/documentAlignment.ts';
import type { AlignSentencesOptions } from '../alignSentences.ts';
import { refuseToOverwrite, writeLines } from '../output.ts';
import { withProgressBar } from '../progress.ts';

const WRITERS = {
  tmx: tmxLines,
  xliff: xliffLines,
  tsv: tsvLines,
  beads: ({ beads }: AlignedDocuments) =>
    beads.map(({ source, target }) => `[${placesIn(source).join(', ')}]:[${placesIn(target).join(', ')}]`),
};

export async function printAlignedDocuments(paths: Sides<string>, options: AlignSentencesOptions): Promise<void> {
  const { from, to, lines, dictionary, output } = options;
  refuseToOverwrite(output, [paths.source, paths.target]);
  const dictionaries = dictionary ? [readDictionary(dictionary)] : [];
  const aligned = await withProgressBar('Aligning', (onProgress) =>
    alignDocuments(paths, { source: from, target: to }, { lines, dictionaries }, { onProgress }),
  );
  const byEnding = (['xliff', 'tsv'] as const).find((format) => output && format === formatOf(output));
  await writeLines(WRITERS[options.format ?? byEnding ?? 'tmx'](aligned), output);
  for (const note of aligned.notes) console.error(note);
  for (const [name, other] of [
    ['source', 'target'],
    ['target', 'source'],
  ] as const) {
    const alone = aligned.beads.filter((bead) => sizeOf(bead[other]) === 0).length;
    if (alone > 0) console.error(`${paths[name]}: ${counted(alone, lines ? 'line' : 'sentence')} with no counterpart`);
  }
}
