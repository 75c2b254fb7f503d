import { spawnSync } from 'node:child_process';
import { appendFileSync, closeSync, openSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const REPORT_MEMORY = `if (require('node:worker_threads').isMainThread)
  process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));`;

export const skippedPeers = [];

/** The path in an environment variable. Without one, the benchmark says what it left out. */
export function peerPath(variable, name) {
  if (!process.env[variable]) skippedPeers.push(`${name} was skipped, as ${variable} is not set.`);
  return process.env[variable];
}

/** Times a program, whose standard output goes to the file `output`. */
export function run(output, command, ...args) {
  const descriptor = openSync(output, 'w');
  const start = performance.now();
  const { status, stderr } = spawnSync(command, args, { stdio: ['ignore', descriptor, 'pipe'], encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  closeSync(descriptor);
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return { seconds, megabytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024 };
}

/** The same for our command line, with its peak memory. */
export function runOurs(output, ...args) {
  const reporter = join(dirname(output), 'memory.cjs');
  writeFileSync(reporter, REPORT_MEMORY);
  return run(output, process.execPath, '--require', reporter, resolve('dist/cli.js'), ...args);
}

/** Writes more text than one string should hold. */
export function writeInBatches(path, items, textOf) {
  writeFileSync(path, '');
  let batch = '';
  for (const item of items) {
    batch += textOf(item);
    if (batch.length < 1 << 20) continue;
    appendFileSync(path, batch);
    batch = '';
  }
  appendFileSync(path, batch);
}
