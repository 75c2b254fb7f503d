import { expect } from 'vitest';
import { cli } from '../support/cli.ts';

export const FOLDERS = '--lang en --original original --translated translated';

/** Runs the command line in a folder. Arguments after the first string are passed as they are. */
export const runIn = (cwd, command, ...rest) => cli([...command.split(' '), ...rest], { cwd });

export function study(cwd, command, ...rest) {
  const { status, stdout, stderr } = runIn(cwd, `study ${command} --format json`, ...rest);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** What the command says as it refuses its input. */
export function refusal(cwd, command, ...rest) {
  const { status, stdout, stderr } = runIn(cwd, command, ...rest);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).not.toMatch(/NaN|\n +at /);
  return stderr;
}

export const named = (rows, name) => rows.find((row) => row.name === name);
