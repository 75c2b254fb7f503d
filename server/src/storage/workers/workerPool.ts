import { availableParallelism, totalmem } from 'node:os';
import type { ResourceLimits } from 'node:worker_threads';
import { pool, TerminateError } from 'workerpool';
import { InputError } from '../../text/inputError.ts';
import { bundledPath } from '../models/bundled.ts';
import type { TaskInput, TaskName, TaskProgress, TaskResult } from './workerTasks.ts';

/** Each worker holds its own copy of the models, so more would cost more memory than they save time. */
export const WORKER_COUNT = Math.min(availableParallelism(), 8);

/** Node.js would stop at 2 or 4 GB on any machine, which a large memory needs to pass. */
const HEAP_MEGABYTES = (0.75 * Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY)) / 2 ** 20;

/** Input and result are copied between threads, except for a SharedArrayBuffer. */
export type RunTask = <Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  onProgress?: (progress: TaskProgress) => void,
) => Promise<TaskResult<Name>>;

/**
 * Gives a job worker threads of its own, which start on demand and end with it.
 * Aborting the signal stops them at once, even in a busy loop, and rejects with the signal's reason.
 */
export async function withWorkers<Result>(
  job: (run: RunTask) => Promise<Result>,
  signal?: AbortSignal,
  resourceLimits?: ResourceLimits,
) {
  signal?.throwIfAborted();
  const workers = pool(bundledPath('dist', 'cli.js'), {
    workerType: 'thread',
    maxWorkers: WORKER_COUNT,
    workerTerminateTimeout: 1,
    workerThreadOpts: { resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES, ...resourceLimits } },
  });
  const stop = () => workers.terminate(true);
  const run: RunTask = async (name, input, onProgress) => {
    signal?.throwIfAborted();
    try {
      return await workers.exec('runTask', [name, input], { on: onProgress });
    } catch (error) {
      signal?.throwIfAborted();
      throw revived(error as Error);
    }
  };
  signal?.addEventListener('abort', stop);
  try {
    return await job(run);
  } finally {
    signal?.removeEventListener('abort', stop);
    await stop();
  }
}

/** An error loses its class on the way from a worker. */
function revived(error: Error): Error {
  if ('isInputError' in error) return new InputError(error.message);
  if (!(error instanceof TerminateError)) return error;
  const cause = error.cause instanceof Error ? `: ${error.cause.message}` : '.';
  return new InputError(`A worker stopped unexpectedly${cause}`);
}
