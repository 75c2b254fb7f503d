import { CONFIGURATION_FILE } from '../../protocol/requests.ts';
import type { Experiment, StudyResult } from '../../protocol/study.ts';
import { describeModel } from '../../protocol/studyWording.ts';
import { counted } from '../../protocol/wording.ts';
import { exportBlindTest, exportStudy } from '../../storage/studies/exports.ts';
import type { Follower } from '../../storage/studies/follower.ts';
import { findConcordance, prepareBlindTest, runStudy } from '../../storage/studies/runStudy.ts';
import { type PlacedStudy, readStudyFile, writeStudyFile } from '../../storage/studies/studyFile.ts';
import type { ModelOrder } from '../../storage/studies/trainModel.ts';
import { jsonOf } from '../../studies/export/files.ts';
import { htmlOf } from '../../studies/export/html.ts';
import { withProgressBar } from '../progress.ts';
import { type OutputOptions, type StudyOptions, studyOf } from './options.ts';
import { concordanceText, printWarning, resultText } from './text.ts';

const following = <Result>(title: string, job: (follower: Follower) => Promise<Result>): Promise<Result> =>
  withProgressBar(title, (onProgress) => job({ onProgress, onWarning: printWarning }));

const WRITERS: Record<string, (result: StudyResult) => string> = { text: resultText, json: jsonOf, html: htmlOf };

async function run(placed: PlacedStudy, options: OutputOptions): Promise<void> {
  const result = await following('Studying', (follower) => runStudy(placed, follower));
  process.stdout.write(WRITERS[options.format ?? 'text'](result));
  if (options.export) exportStudy(options.export, result);
}

export function runOptions(experiments: readonly Experiment[], options: StudyOptions): Promise<void> {
  const placed = studyOf(experiments, options);
  if (options.save) writeStudyFile(options.save, placed);
  return run(placed, options);
}

export const runFile = (file: string, options: OutputOptions): Promise<void> => run(readStudyFile(file), options);

export async function printConcordance(ngram: string, options: StudyOptions): Promise<void> {
  const placed = studyOf([], options);
  const query = { ngram, representation: options.representation ?? 'form', most: placed.study.top ?? 20 };
  const found = await following('Reading', (follower) => findConcordance(placed, query, follower));
  process.stdout.write(options.format === 'json' ? `${JSON.stringify(found, null, 2)}\n` : concordanceText(found));
}

export async function writeBlindTest(options: StudyOptions & { export: string }): Promise<void> {
  const texts = await following('Reading', (follower) => prepareBlindTest(studyOf([], options), follower));
  exportBlindTest(options.export, texts);
  console.log(`Wrote ${counted(texts.length, 'text')} to ${options.export}. Half are translations.`);
}

export async function writeOwnModel(options: StudyOptions, order: Omit<ModelOrder, keyof PlacedStudy>): Promise<void> {
  const { trainModel } = await import('../../storage/studies/trainModel.ts');
  const summary = await following('Training', (follower) =>
    trainModel({ ...studyOf([], options), ...order }, follower),
  );
  console.log(`${describeModel(summary)} Name ${order.out} as "model" in ${CONFIGURATION_FILE} to use it.`);
}
