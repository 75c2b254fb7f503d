import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type * as z from 'zod/mini';
import { parseChecked } from '../../analysis/project/checkedJson.ts';
import { placeOf } from '../../formats/problems.ts';
import { type CorpusSource, STUDY_SUFFIX, type Study } from '../../protocol/study.ts';
import { InputError } from '../../text/inputError.ts';
import { writeAtomically } from '../files/atomicWrite.ts';
import { readDocumentFile } from '../files/documents.ts';
import { portablePath } from '../files/paths.ts';
import { studySchema } from './studySchema.ts';

/** A study, with the folder that its paths start from. */
export interface PlacedStudy {
  readonly study: Study;
  readonly folder: string;
}

/** Refuses a file with any fault: a study that ran without one of its settings would mislead. */
export function readStrictly<Value>(path: string, schema: z.ZodMiniType<Value>): Value {
  const { text } = readDocumentFile(path);
  const { value, faults } = parseChecked(text, schema);
  if (faults.length > 0) throw new InputError(`${path}, ${placeOf(text, faults[0].span.start)}: ${faults[0].message}`);
  if (value === undefined) throw new InputError(`${path} is empty.`);
  return value;
}

/** The readers' judgements lie beside the file, unless it names another place. */
export function readStudyFile(path: string): PlacedStudy & { readonly study: { readonly answers: string } } {
  const study = readStrictly(path, studySchema);
  const answers = study.answers ?? `${basename(path).replace(/(\.study)?\.json$/i, '')}.readers.json`;
  return { study: { ...study, answers }, folder: dirname(resolve(path)) };
}

export const answersPath = (path: string): string => resolve(dirname(path), readStudyFile(path).study.answers);

export function checkedStudy(settings: object): Study {
  const { value, faults } = parseChecked(JSON.stringify(settings), studySchema);
  if (faults.length > 0) throw new InputError(faults[0].message);
  return value as Study;
}

/** The file's paths start from its own folder, so that it can move with its corpus. */
export function writeStudyFile(path: string, { study, folder }: PlacedStudy): void {
  if (existsSync(path) && !path.endsWith(STUDY_SUFFIX)) {
    throw new InputError(`${path} exists, and is not named as a study is: NAME${STUDY_SUFFIX}.`);
  }
  const moved = (way: string) => portablePath(dirname(resolve(path)), resolve(folder, way)) || '.';
  const movedCorpus = ({ original, translated, manifest, bilingual }: CorpusSource): CorpusSource => ({
    original: original?.map(moved),
    translated: translated?.map(moved),
    manifest: manifest?.map(moved),
    bilingual: bilingual && Object.fromEntries(Object.entries(bilingual).map(([tag, ways]) => [tag, ways.map(moved)])),
  });
  const saved: Study = {
    ...study,
    corpus: movedCorpus(study.corpus),
    testCorpus: study.testCorpus && movedCorpus(study.testCorpus),
    unlabelled: study.unlabelled?.map(moved),
    answers: study.answers && moved(study.answers),
    seed: study.seed ?? 1,
  };
  writeAtomically(path, `${JSON.stringify(saved, null, 2)}\n`);
}
