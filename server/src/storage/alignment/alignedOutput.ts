import { OTHER_SIDE, SIDE_NAMES, type Sides } from '../../alignment/corpus.ts';
import { formatOf } from '../../formats/formats.ts';
import { tmxLines } from '../../formats/writers/tmx.ts';
import { tsvLines } from '../../formats/writers/tsv.ts';
import { xliffLines } from '../../formats/writers/xliff.ts';
import { counted } from '../../protocol/wording.ts';
import type { AlignedDocuments } from './documentAlignment.ts';

const WRITERS = {
  tmx: tmxLines,
  xliff: xliffLines,
  tsv: tsvLines,
  beads: ({ beads }: AlignedDocuments) =>
    beads.map(({ source, target }) => `[${source.join(', ')}]:[${target.join(', ')}]`),
};

/** In the format given, else in that of the output's ending, else in TMX. */
export function linesOfAligned(
  aligned: AlignedDocuments,
  output?: string,
  format?: keyof typeof WRITERS,
): Iterable<string> {
  const byEnding = (['xliff', 'tsv'] as const).find((known) => output && known === formatOf(output));
  return WRITERS[format ?? byEnding ?? 'tmx'](aligned);
}

export const describeUnmatched = ({ beads }: AlignedDocuments, names: Sides<string>, byLine = false): string[] =>
  SIDE_NAMES.flatMap((side) => {
    const alone = beads.filter((bead) => bead[OTHER_SIDE[side]].length === 0).length;
    return alone > 0 ? `${names[side]}: ${counted(alone, byLine ? 'line' : 'sentence')} with no counterpart` : [];
  });
