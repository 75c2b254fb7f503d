// The editor's jobs that write a file. They run in a worker.
import { basename } from 'node:path';
import type { Languages } from '../../../alignment/bitext.ts';
import { onBothSides } from '../../../alignment/corpus.ts';
import type { AlignmentJobs, DictionaryReport } from '../../../protocol/alignment.ts';
import { CONFIGURATION_FILE } from '../../../protocol/requests.ts';
import { InputError } from '../../../text/inputError.ts';
import { readDocumentFile } from '../../files/documents.ts';
import { refuseToOverwrite, saveLines } from '../../files/outputFile.ts';
import { loadLanguageIdentifier } from '../../models/grammarModels.ts';
import type { TaskProgress } from '../../workers/workerTasks.ts';
import { describeUnmatched, linesOfAligned } from '../alignedOutput.ts';
import type { Job } from '../alignmentRunner.ts';
import { type Bitext, describeSkippedPairs, identifyLanguages, readBitext } from '../bitexts.ts';
import { writeDictionary } from '../dictionaries.ts';
import { buildDictionary } from '../dictionaryBuilding.ts';
import { alignDocuments } from '../documentAlignment.ts';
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

/** A dictionary must know its languages, or it would be used on every file of its project. */
function languagesOfBitext({ languages, pairs }: Bitext): Languages {
  const found = identifyLanguages(pairs());
  return onBothSides((side) => languages[side] ?? found[side] ?? askForLanguage(`the ${side} text`));
}

function askForLanguage(subject: string): never {
  throw new InputError(`The language of ${subject} could not be told. Name the two languages.`);
}

export async function alignFiles(
  { languages, output, ...paths }: AlignmentJobs['translationese/alignDocuments']['params'],
  onProgress: OnProgress,
): Promise<AlignmentJobs['translationese/alignDocuments']['result']> {
  refuseToOverwrite(output, [paths.source, paths.target]);
  const names = onBothSides((side) => basename(paths[side]));
  const identify = (path: string) => loadLanguageIdentifier().identify(readDocumentFile(path).text);
  const tags = languages ?? onBothSides((side) => identify(paths[side]) ?? askForLanguage(names[side]));
  const aligned = await alignDocuments(paths, tags, {}, jobOf(onProgress));
  saveLines(linesOfAligned(aligned, output), output);
  const units = [...aligned.units].filter(({ source, target }) => source && target).length;
  return { units, notes: [...aligned.notes, ...describeUnmatched(aligned, names)] };
}
