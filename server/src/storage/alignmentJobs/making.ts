// The editor's jobs that write a file. They run in a worker.
import { basename } from 'node:path';
import type { Languages } from '../../alignment/bitext.ts';
import { onBothSides, type Sides } from '../../alignment/corpus.ts';
import type { AlignmentJobs, DictionaryReport } from '../../protocol/alignment.ts';
import { CONFIGURATION_FILE } from '../../protocol/requests.ts';
import { InputError } from '../../text/inputError.ts';
import { describeUnmatched, linesOfAligned } from '../alignedOutput.ts';
import type { Job } from '../alignmentRunner.ts';
import { type Bitext, describeSkippedPairs, readBitext } from '../bitexts.ts';
import { writeDictionary } from '../dictionaries.ts';
import { buildDictionary } from '../dictionaryBuilding.ts';
import { alignDocuments } from '../documentAlignment.ts';
import { readDocumentFile } from '../documents.ts';
import { loadLanguageIdentifier } from '../grammarModels.ts';
import { refuseToOverwrite, saveLines } from '../outputFile.ts';
import type { TaskProgress } from '../workerTasks.ts';
import { descriptionOf } from './reports.ts';

type OnProgress = (progress: TaskProgress) => void;

const jobOf = (onProgress: OnProgress): Job => ({ onProgress: (done) => onProgress({ done, total: 1 }) });

export async function build(
  { paths, languages, unit = 'form', output }: AlignmentJobs['translationese/buildDictionary']['params'],
  onProgress: OnProgress,
): Promise<DictionaryReport> {
  refuseToOverwrite(output, paths);
  const bitext = readBitext(paths, languages);
  const texts = { ...bitext, languages: languagesOfBitext(bitext) };
  const { dictionary, skipped } = await buildDictionary(texts, { units: onBothSides(() => unit) }, jobOf(onProgress));
  writeDictionary(output, dictionary, { trainedOn: paths.map((path) => basename(path)), credits: [] });
  const advice = `To use it for highlights and hovers, list it under "dictionaries" in ${CONFIGURATION_FILE}.`;
  const notes = [`Saved. ${advice}`, ...bitext.notes, ...describeSkippedPairs(skipped)];
  return { ...descriptionOf(dictionary, output), notes };
}

const SAMPLE_PAIRS = 200;

/** A dictionary must know its languages, or it would be used on every file of its project. */
function languagesOfBitext({ languages, pairs }: Bitext): Languages {
  const sample: Sides<string>[] = [];
  for (const pair of pairs()) if (!pair.skipped && sample.push(pair) === SAMPLE_PAIRS) break;
  if (sample.length === 0) return languages;
  return onBothSides(
    (side) => languages[side] ?? identify(sample.map((pair) => pair[side]).join(' '), `the ${side} text`),
  );
}

function identify(text: string, name: string): string {
  const language = loadLanguageIdentifier().identify(text);
  if (!language) throw new InputError(`The language of ${name} could not be told. Name the two languages.`);
  return language;
}

export async function alignFiles(
  { languages, output, ...paths }: AlignmentJobs['translationese/alignDocuments']['params'],
  onProgress: OnProgress,
): Promise<AlignmentJobs['translationese/alignDocuments']['result']> {
  refuseToOverwrite(output, [paths.source, paths.target]);
  const names = onBothSides((side) => basename(paths[side]));
  const tags = languages ?? onBothSides((side) => identify(readDocumentFile(paths[side]).text, names[side]));
  const aligned = await alignDocuments(paths, tags, {}, jobOf(onProgress));
  await saveLines(linesOfAligned(aligned, output), output);
  const units = [...aligned.units].filter(({ source, target }) => source && target).length;
  return { units, notes: [...aligned.notes, ...describeUnmatched(aligned, names)] };
}
