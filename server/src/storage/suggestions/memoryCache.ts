// Keeps a translation memory's index in the user's cache folder for as long as the memory is unchanged.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { version } from '../../../../package.json';
import { onBothSides } from '../../alignment/corpus.ts';
import { sharedArray } from '../../collections/sharedArray.ts';
import type { Column } from '../../suggestions/memory/memory.ts';
import { writeAtomically } from '../files/atomicWrite.ts';
import { cacheFolder } from '../files/cacheFolder.ts';
import { type ModelFormat, readModel, writeModel } from '../models/modelFile.ts';
import type { TaskProgress } from '../workers/workerTasks.ts';
import { indexMemory, type Memory } from './memoryFile.ts';

const MEMORY_FORMAT: ModelFormat = { kind: 'memory index', version: 2 };

/** Ends the name of the file beside an index that holds the path of its memory. */
const ORIGIN = '.path';

const folder = () => cacheFolder('memories');

/** Throws an InputError for a file that holds no translations. */
export function openMemory(path: string, onProgress: (progress: TaskProgress) => void = () => {}): Memory {
  const { size, mtimeMs, ctimeMs } = statSync(path);
  const stamp = { path, size, mtimeMs, ctimeMs, version };
  const cache = join(folder(), `${createHash('sha256').update(path).digest('hex').slice(0, 32)}.index`);
  try {
    forgetLostMemories();
    const cached = readModel<Memory & { stamp: unknown }>(cache, MEMORY_FORMAT);
    if (isDeepStrictEqual(cached.stamp, stamp)) return cached;
  } catch {
    // An index that is missing, damaged or of another version is made afresh.
  }
  const memory = indexMemory(path, onProgress);
  try {
    // The index holds the user's texts, which may be confidential.
    mkdirSync(folder(), { recursive: true, mode: 0o700 });
    writeModel(cache, MEMORY_FORMAT, { trainedOn: [path], credits: [] }, { ...memory, stamp }, { compresses: false });
    writeAtomically(cache + ORIGIN, path);
  } catch {
    // With no room for a cache the memory still works, and is indexed again next time.
  }
  return memory;
}

/** The texts of a memory that the user has deleted or moved are not to live on in the cache. */
function forgetLostMemories(): void {
  for (const name of readdirSync(folder()).filter((it) => it.endsWith(ORIGIN))) {
    const origin = join(folder(), name);
    if (existsSync(readFileSync(origin, 'utf8'))) continue;
    rmSync(origin.slice(0, -ORIGIN.length), { force: true });
    rmSync(origin, { force: true });
  }
}

/** For a worker: the arrays reach the server's thread without a copy. */
export function openSharedMemory(path: string, onProgress: (progress: TaskProgress) => void): Memory {
  const { shelves, notices } = openMemory(path, onProgress);
  const shared = (array: Uint8Array) => {
    const copy = sharedArray(array.constructor as typeof Uint8Array, array.length);
    copy.set(array);
    return copy;
  };
  const sharedColumn = ({ language, ...arrays }: Column) =>
    ({
      language,
      ...Object.fromEntries(Object.entries(arrays).map(([name, array]) => [name, shared(array as Uint8Array)])),
    }) as Column;
  return {
    notices,
    shelves: shelves.map((shelf) => ({ ...shelf, ...onBothSides((side) => sharedColumn(shelf[side])) })),
  };
}
