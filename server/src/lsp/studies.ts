import { type CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { StudyRequests } from '../protocol/studyRequests.ts';
import type { StudyJob } from '../storage/studies/editorJobs.ts';
import type { Handlers, Session } from './session.ts';

const TITLES: Record<StudyJob, string> = {
  saveStudy: 'Saving the study',
  runStudy: 'Studying the corpus',
  concordance: 'Finding the concordance',
  exportStudy: 'Exporting the study',
  blindTest: 'Preparing the blind test',
  recordAnswers: 'Saving the judgement',
  trainModel: 'Training the model',
};

export function studyHandlers({ editor, workspace }: Session): Pick<Handlers, keyof StudyRequests> {
  const handler = (job: StudyJob) => async (params: { workDoneToken?: string | number }, token: CancellationToken) => {
    // A study file or a manifest may name any file of the machine.
    if (!workspace.trusted)
      throw new ResponseError(LSPErrorCodes.RequestFailed, 'Corpus studies need a trusted workspace.');
    const { runJob } = await import('./jobs.ts');
    return runJob(editor, ['studyJob', TITLES[job]], { job, params, workDoneToken: params.workDoneToken }, token);
  };
  const jobs = Object.keys(TITLES) as StudyJob[];
  return Object.fromEntries(jobs.map((job) => [`translationese/${job}`, handler(job)])) as never;
}
