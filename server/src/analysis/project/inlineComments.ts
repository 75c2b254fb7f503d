import { partitionPoint } from '../../collections/partitionPoint.ts';
import type { Reading } from '../../formats/segment.ts';
import type { CueName, Finding, Problem } from '../../protocol/findings.ts';
import type { Span } from '../../text/span.ts';
import { CUE_NAMES } from './settings.ts';

const DIRECTIVE = /^\s*translationese-(\S+)(.*)$/is;
const COMMANDS = ['disable', 'enable', 'disable-line', 'disable-next-line', 'disable-file'];

interface Silence extends Span {
  readonly cues: readonly CueName[];
}

export interface InlineComments {
  silences(finding: Finding): boolean;
  /** Comments that are meant for us but cannot be followed. */
  readonly problems: readonly Problem[];
}

/** Reads comments such as `translationese-disable-next-line calque, passive -- a reason`. */
export function readInlineComments(text: string, comments: Reading['comments']): InlineComments {
  const silences: Silence[] = [];
  const problems: Problem[] = [];
  const disabledSince = new Map<CueName, number>();
  const enable = (cue: CueName, end: number) => {
    const start = disabledSince.get(cue);
    if (start !== undefined) silences.push({ start, end, cues: [cue] });
    disabledSince.delete(cue);
  };

  for (const comment of comments) {
    const directive = DIRECTIVE.exec(comment.text);
    if (!directive) continue;
    const command = directive[1].toLowerCase();
    const names =
      directive[2]
        .split(/\s--|[–—]/)[0]
        .toLowerCase()
        .match(/[^\s,]+/g) ?? [];
    const complaint = complaintAbout(command, names);
    if (complaint) {
      problems.push({ kind: 'malformed', message: complaint, span: { start: comment.start, end: comment.end } });
      continue;
    }
    const cues = names.length > 0 ? (names as CueName[]) : CUE_NAMES;
    if (command === 'disable') for (const cue of cues) disabledSince.set(cue, disabledSince.get(cue) ?? comment.end);
    else if (command === 'enable') for (const cue of cues) enable(cue, comment.start);
    else if (command === 'disable-file') silences.push({ start: 0, end: text.length, cues });
    else if (command === 'disable-line') silences.push({ ...lineAround(text, comment.start), cues });
    else silences.push({ start: comment.end, end: nextLineEnd(text, comment.end), cues });
  }
  for (const cue of CUE_NAMES) enable(cue, text.length);

  const byCue = new Map(CUE_NAMES.map((cue) => [cue, coverOf(silences.filter(({ cues }) => cues.includes(cue)))]));
  return { problems, silences: ({ cue, start }) => byCue.get(cue)?.(start) ?? false };
}

/** Whether any of the spans holds an offset, without a look at each. */
function coverOf(spans: Span[]): (offset: number) => boolean {
  spans.sort((a, b) => a.start - b.start);
  const reached: number[] = [];
  for (const { end } of spans) reached.push(Math.max(end, reached.at(-1) ?? 0));
  return (offset) => offset < reached[partitionPoint(spans.length, (i) => spans[i].start <= offset) - 1];
}

function complaintAbout(command: string, names: readonly string[]): string | undefined {
  if (!COMMANDS.includes(command)) {
    return `The comment “translationese-${command}” has no effect: after the hyphen put one of ${COMMANDS.join(', ')}.`;
  }
  const unknown = names.find((name) => !CUE_NAMES.includes(name as CueName));
  return unknown && `This comment has no effect: “${unknown}” is not a cue. To give a reason, put “--” before it.`;
}

function lineAround(text: string, offset: number): Span {
  let start = offset;
  let end = offset;
  while (start > 0 && !'\r\n'.includes(text[start - 1])) start--;
  while (end < text.length && !'\r\n'.includes(text[end])) end++;
  return { start, end };
}

/** Blank lines are passed over, for Markdown formatters put one after a comment. */
function nextLineEnd(text: string, offset: number): number {
  let at = lineAround(text, offset).end;
  while (at < text.length && /\s/.test(text[at])) at++;
  return lineAround(text, at).end;
}
