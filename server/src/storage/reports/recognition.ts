// A report quotes what it flags, so it must not be checked in its turn; and only a report may be written over by one.
import { readFileSync, statSync } from 'node:fs';
import { formatOf } from '../../formats/formats.ts';
import { InputError } from '../../text/inputError.ts';

/** How each kind of report begins: text with a finding or a summary, the diff, JSON, SARIF, CSV and HTML. */
const OPENINGS = [
  /^.+:(\d+:\d+|segment .+): (error|warning|information|hint): .+ \[[a-z-]+\]\n/,
  /^(.+: (not checked\n|([\w-]+, )?[\d,]+ words?, .*\d findings?\b)|0 findings in 0 files)/,
  /^--- a\/(.+)\n\+\+\+ b\/\1\n@@ /,
  /^\{"version":\d+,"files":\[/,
  /^\{"\$schema":.+"driver":\{"name":"translationese"/,
  /^\uFEFF?"file","line","segment","source","target","flagged",/,
  /^<!DOCTYPE html>\n.+<title>Translationese report<\/title>/s,
];
const OPENING_LENGTH = 1000;

export const isReport = (text: string): boolean => OPENINGS.some((it) => it.test(text.slice(0, OPENING_LENGTH)));

/** Documents, memories, glossaries and the project's JSON files are all inputs of some run. */
export function refuseToReplaceInput(output: string): void {
  const old = statSync(output, { throwIfNoEntry: false });
  if (!old?.isFile() || old.size === 0 || !(formatOf(output) || /\.json$/i.test(output))) return;
  if (!isReport(readFileSync(output).toString('utf8', 0, 4 * OPENING_LENGTH))) {
    throw new InputError(
      `${output} is no earlier report, and would be lost. Name another file to write, or delete it.`,
    );
  }
}
