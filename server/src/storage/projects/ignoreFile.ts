import { existsSync } from 'node:fs';
import { lock } from 'proper-lockfile';
import { withEntry } from '../../analysis/project/ignoreFormat.ts';
import type { IgnoreEntry } from '../../analysis/project/ignoreList.ts';
import { writeAtomically } from '../files/atomicWrite.ts';
import { readText } from './projectFiles.ts';

/** The wait outlasts the lock that a killed process leaves, which goes stale after five seconds. */
const LOCKING = { realpath: false, stale: 5000, retries: { retries: 100, minTimeout: 5, maxTimeout: 100 } };

/** Reads and writes under a lock, so that two windows lose none of each other's entries. */
export async function addToIgnoreFile(path: string, entry: IgnoreEntry): Promise<void> {
  const release = await lock(path, LOCKING);
  try {
    writeAtomically(path, withEntry(existsSync(path) ? readText(path) : '', entry));
  } finally {
    await release();
  }
}
