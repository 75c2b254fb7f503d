import {
  type CancellationToken,
  LSPErrorCodes,
  ResponseError,
  type WorkDoneProgressParams,
} from 'vscode-languageserver';
import { reasonOf } from '../storage/files/failure.ts';
import { withWorkers } from '../storage/workers/workerPool.ts';
import type { TaskInput, TaskName, TaskProgress } from '../storage/workers/workerTasks.ts';
import { signalOf } from './cancelling.ts';
import type { Editor } from './editor.ts';

/** Runs a task in a worker, so that typing is still answered. Cancelling ends the worker at once. */
export async function runJob<Name extends TaskName>(
  { connection }: Editor,
  [task, title]: readonly [Name, string],
  params: TaskInput<Name> & WorkDoneProgressParams,
  token: CancellationToken,
) {
  const signal = signalOf(token);
  const progress = connection.window.attachWorkDoneProgress(params.workDoneToken);
  let shown = 0;
  const onProgress = ({ done, total }: TaskProgress) => {
    const percentage = Math.floor((100 * done) / total);
    if (percentage > shown) progress.report(percentage);
    shown = Math.max(shown, percentage);
  };
  progress.begin(title, 0);
  try {
    return await withWorkers((run) => run(task, params, onProgress), signal);
  } catch (error) {
    signal.throwIfAborted();
    throw new ResponseError(LSPErrorCodes.RequestFailed, reasonOf(error));
  } finally {
    progress.done();
  }
}
