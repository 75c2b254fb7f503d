import { cli, folderWith } from './cli.ts';

/** Runs `check` in a new folder that holds the files. */
export const check = (files, args = ['.'], options = {}) =>
  cli(['check', ...args], { cwd: folderWith(files), ...options });

/** The same with `--format json`; `calques` holds the text of each file's calques, by path. */
export function checkJson(files, args = ['.'], options = {}) {
  const run = check(files, ['--format', 'json', ...args], options);
  const report = JSON.parse(run.stdout);
  const texts = ({ findings }) => findings.filter(({ cue }) => cue === 'calque').map(({ text }) => text);
  return { ...run, ...report, calques: Object.fromEntries(report.files.map((file) => [file.path, texts(file)])) };
}
