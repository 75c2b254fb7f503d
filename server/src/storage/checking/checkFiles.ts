import { statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { reasonOf } from '../files/failure.ts';
import { type CheckedFile, checkBatch, type FileToCheck, failedFile } from './checkFile.ts';

const BATCH_BYTES = 1 << 18;
/** Below this much work for a second thread, starting it and warming it up costs more than it saves. */
const PARALLEL_BYTES = 1 << 21;
/** A larger file may outgrow this thread's heap, which ends the process. A worker's heap is larger, and it ends alone. */
const LARGE_BYTES = 1 << 25;

export interface Watching {
  readonly signal?: AbortSignal;
  readonly onProgress?: (filesDone: number) => void;
}

/** Checks on this thread or on several, whichever is sooner done. Results are in the order of the files. */
export async function checkFiles(files: readonly FileToCheck[], watching: Watching): Promise<CheckedFile[]> {
  const sizes = files.map(sizeOf).sort((a, b) => b - a);
  const sharable = sizes.slice(1).reduce((sum, size) => sum + size, 0);
  const isLarge = sizes[0] > LARGE_BYTES;
  // With room to spare, V8 would let garbage grow to several times the live heap.
  if (isLarge) setFlagsFromString('--heap-growing-percent=25');
  return sharable > PARALLEL_BYTES || isLarge ? checkInWorkers(files, watching) : checkBatch(files);
}

/** Leaves this thread free. A worker that crashes fails only the files that it had in hand. */
export async function checkInWorkers(files: readonly FileToCheck[], { signal, onProgress }: Watching) {
  const { withWorkers } = await import('../workers/workerPool.ts');
  let done = 0;
  return withWorkers(async (run) => {
    const results = batchesOf(files).map(async (batch) => {
      const checked = await run('checkBatch', batch).catch((error) => {
        signal?.throwIfAborted();
        return batch.map(({ file }) => failedFile(file, reasonOf(error)));
      });
      done += batch.length;
      onProgress?.(done);
      return checked;
    });
    return (await Promise.all(results)).flat();
  }, signal);
}

function batchesOf(files: readonly FileToCheck[]): FileToCheck[][] {
  const batches: FileToCheck[][] = [];
  let room = 0;
  for (const file of files) {
    const size = sizeOf(file);
    if (size >= room) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches[batches.length - 1].push(file);
    room -= size;
  }
  return batches;
}

function sizeOf({ file, document }: FileToCheck): number {
  try {
    return document?.text.length ?? statSync(file).size;
  } catch {
    // Checking the file will say what is wrong with it.
    return 0;
  }
}
