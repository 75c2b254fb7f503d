import type { Sides } from '../../alignment/corpus.ts';
import { describeUnmatched, linesOfAligned } from '../../storage/alignment/alignedOutput.ts';
import { openDictionary } from '../../storage/alignment/dictionaryImport.ts';
import { alignDocuments } from '../../storage/alignment/documentAlignment.ts';
import { refuseToOverwrite } from '../../storage/files/outputFile.ts';
import type { AlignSentencesOptions } from '../alignSentences.ts';
import { writeLines } from '../output.ts';
import { withProgressBar } from '../progress.ts';

export async function printAlignedDocuments(paths: Sides<string>, options: AlignSentencesOptions): Promise<void> {
  const { from, to, lines, dictionary, output } = options;
  refuseToOverwrite(output, [paths.source, paths.target]);
  const dictionaries = dictionary ? [openDictionary(dictionary)] : [];
  const aligned = await withProgressBar('Aligning', (onProgress) =>
    alignDocuments(paths, { source: from, target: to }, { lines, dictionaries }, { onProgress }),
  );
  await writeLines(linesOfAligned(aligned, output, options.format), output);
  for (const note of [...aligned.notes, ...describeUnmatched(aligned, paths, lines)]) console.error(note);
}
