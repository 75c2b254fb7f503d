import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { InputError } from '../../text/inputError.ts';
import { reasonOf } from './failure.ts';

const DRAFT = /^\.translationese-(\d+)-\d+\.tmp$/;
const STREAM = /^\/dev\/(stdout|stderr|fd\/\d+)$/;
/** On Windows, a virus scanner may hold a new file for a moment. */
const RENAMING = { timeout: process.platform === 'win32' ? 2000 : 0 };

/**
 * Replaces a file whole or not at all, and makes its folder. It keeps the file's permissions, and any link to it.
 * The usual libraries take a short write for a whole one, and so cut the file short on a full disk.
 */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a pipe is not to be replaced, nor the file that a stream is redirected to.
    if (STREAM.test(path) || (old && !old.isFile())) fs.appendFileSync(path, content);
    else replace(old ? fs.realpathSync(path) : path, content, old);
  } catch (error) {
    const { errno, message } = error as NodeJS.ErrnoException;
    throw new InputError(`${path}: The file was not written. ${reasonOf({ errno, message })}`);
  }
}

function replace(path: string, content: string | Uint8Array, old: fs.Stats | undefined): void {
  const { default: stubborn }: typeof import('stubborn-fs') = require('stubborn-fs');
  const folder = dirname(path);
  const draft = join(folder, `.translationese-${process.pid}-${threadId}.tmp`);
  fs.mkdirSync(folder, { recursive: true });
  sweep(folder);
  try {
    fs.rmSync(draft, { force: true });
    fs.writeFileSync(draft, content, { flag: 'wx', flush: true, mode: old?.mode });
    if (old) {
      stubborn.attempt.chownSync(draft, old.uid, old.gid);
      stubborn.attempt.chmodSync(draft, old.mode);
    }
    stubborn.retry.renameSync(RENAMING)(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

const swept = new Set<string>();

/** Removes the drafts of processes that were killed while they wrote. */
function sweep(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  try {
    for (const name of fs.readdirSync(folder)) {
      const pid = DRAFT.exec(name)?.[1];
      if (pid && !isRunning(Number(pid))) fs.rmSync(join(folder, name));
    }
  } catch {
    // Another user's draft, or a folder that we may write to but not list, is no reason to fail.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
