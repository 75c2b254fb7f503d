import { setImmediate } from 'node:timers/promises';
import { type Runner, runShard } from '../../alignment/words/shards.ts';
import { withWorkers } from '../workers/workerPool.ts';

/** How a caller follows and stops a long job. */
export interface Job {
  /** Hears how much is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
  readonly signal?: AbortSignal;
}

/** A smaller corpus is aligned before workers would have started. */
const LEAST_TOKENS_FOR_WORKERS = 50_000;

/** Runs a job over so many tokens on every core. Its result is the same however many there are. */
export function withRunner<Result>(
  tokens: number,
  job: Job,
  work: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  const { onProgress, signal } = job;
  if (tokens >= LEAST_TOKENS_FOR_WORKERS) {
    return withWorkers((run) => work({ run: (shard) => run('alignShard', shard), onProgress }), signal);
  }
  return work({ run: (shard) => setImmediate(shard, { signal }).then(runShard), onProgress });
}

/** Between two steps of work in this thread: reports, lets other events in, and rejects if the job was cancelled. */
export function pause({ onProgress, signal }: Job, done: number): Promise<void> {
  onProgress?.(done);
  return setImmediate(undefined, { signal });
}

/** One of `count` equal parts of a job. */
export const partOf = ({ onProgress, signal }: Job, index: number, count: number): Job => ({
  signal,
  onProgress: (done) => onProgress?.((index + done) / count),
});
