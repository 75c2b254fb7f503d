// The editor's requests about studies. Each runs in a worker, which starts its own for the heavy steps.
import { dirname } from 'node:path';
import { hashText } from '../../collections/hash.ts';
import { seededRandom, shuffle } from '../../learning/random.ts';
import type { StudyParams } from '../../protocol/studyRequests.ts';
import type { TaskProgress } from '../workers/workerTasks.ts';
import { readAnswers, recordAnswers } from './answers.ts';
import { exportStudy } from './exports.ts';
import type { Follower } from './follower.ts';
import { findConcordance, prepareBlindTest, runStudy } from './runStudy.ts';
import { answersPath, checkedStudy, readStudyFile, writeStudyFile } from './studyFile.ts';
import { trainModel } from './trainModel.ts';

const CONCORDANCE_LINES = 200;

const JOBS = {
  saveStudy: ({ path, study }: StudyParams<'saveStudy'>) =>
    writeStudyFile(path, { study: checkedStudy(study), folder: dirname(path) }),

  runStudy({ path, experiments }: StudyParams<'runStudy'>, follower: Follower) {
    const { study, folder } = readStudyFile(path);
    return runStudy({ folder, study: { ...study, experiments: experiments ?? study.experiments } }, follower);
  },

  concordance: ({ path, ngram, representation }: StudyParams<'concordance'>, follower: Follower) =>
    findConcordance(readStudyFile(path), { ngram, representation, most: CONCORDANCE_LINES }, follower),

  exportStudy: ({ result, folder }: StudyParams<'exportStudy'>) => exportStudy(folder, result),

  blindTest: async ({ path, name }: StudyParams<'blindTest'>, follower: Follower) => ({
    texts: shuffle(await prepareBlindTest(readStudyFile(path), follower), seededRandom(hashText(name))),
    reader: readAnswers(answersPath(path)).find((reader) => reader.name === name),
  }),

  recordAnswers: ({ path, reader }: StudyParams<'recordAnswers'>) => recordAnswers(answersPath(path), reader),

  trainModel: ({ study, treebanks, out }: StudyParams<'trainModel'>, follower: Follower) =>
    trainModel({ study: checkedStudy(study), folder: dirname(out), treebanks, out }, follower),
};

export type StudyJob = keyof typeof JOBS;

export async function runEditorJob(
  { job, params }: { job: StudyJob; params: object; workDoneToken?: string | number },
  onProgress: (progress: TaskProgress) => void,
): Promise<unknown> {
  return (await JOBS[job](params as never, { onProgress: (done) => onProgress({ done, total: 1 }) })) ?? null;
}
