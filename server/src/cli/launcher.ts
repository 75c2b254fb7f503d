#!/usr/bin/env node
// The entry point of dist/cli.js and of worker threads. Parsing a bundle would be a third of a short command's time.
import { enableCompileCache, flushCompileCache } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { cacheFolder } from '../storage/files/cacheFolder.ts';

try {
  // Not Node.js's own default: in a shared temporary folder, another user could plant code.
  enableCompileCache(cacheFolder('code'));
} catch {
  // A user with no home folder, as in some containers, only starts more slowly.
}
require(isMainThread ? './program.js' : './worker.js');
// At once, for a worker is stopped from outside, and code kept after the compiler is tuned would be refused next time.
flushCompileCache();
