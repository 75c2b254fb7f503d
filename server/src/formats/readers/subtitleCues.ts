import type { Problem } from '../../protocol/findings.ts';
import { type MappedText, replaceMapped, TextBuilder, verbatim } from '../../text/mappedText.ts';
import { type Line, lineAt } from '../lines.ts';
import { malformed } from '../problems.ts';
import { BREAK, decodeEntities, tidy } from '../prose.ts';

export interface Cue {
  /** Its number or identifier, or else its start time. Empty where only comments or blank lines were left. */
  readonly id: string;
  readonly text: MappedText;
  /** The name in its voice tag. */
  readonly speaker?: string;
  readonly startsTurn: boolean;
  /** When it appears and when it goes, in seconds. */
  readonly times?: readonly number[];
  readonly end: number;
  readonly problem?: Problem;
}

const TIMING = /^((?:\d+:)?\d+:\d\d(?:[.,]\d+)?)\s*-->\s*((?:\d+:)?\d+:\d\d(?:[.,]\d+)?)(?:\s|$)/;
const NOT_A_CUE = /^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/;
const MARKUP = /<rt>[^<]*|<\/?[a-zA-Z][^<>]*>|<[\d:.]+>|\{\\[^{}]*\}|\{\/?[biu]\}|\\[Nnh]/g;
const DIALOGUE_DASH = /^[-–—](?![-\d])|^>>/;

/** The next cue, with any header, comments and styles before it. */
export function cueAt(text: string, from: number): Cue | undefined {
  if (from >= text.length) return undefined;
  let lines = blockAt(text, from);
  while (lines.length > 0 && NOT_A_CUE.test(lines[0].text) && !lines.some(isTiming)) {
    lines = blockAt(text, lines[lines.length - 1].next);
  }
  if (lines.length === 0) return { id: '', text: verbatim('', from), startsTurn: false, end: text.length };

  const timing = lines.findIndex(isTiming);
  const times = TIMING.exec(lines[timing]?.text ?? '')?.slice(1);
  const label = timing > 0 ? lines[timing - 1].text : timing < 0 && isNumber(lines[0]) ? lines[0].text : undefined;
  const spoken = lines.slice(timing < 0 && label ? 1 : timing + 1);
  const faulty = lines[Math.max(timing, 0)];
  const message = 'Expected the times of a cue, such as 00:01:02,500 --> 00:01:04,000.';
  return {
    id: label ?? times?.[0] ?? '',
    times: times?.map(inSeconds),
    ...speechOf(spoken, faulty.start),
    end: lines[lines.length - 1].next,
    problem: times ? undefined : malformed(message, faulty.start, faulty.start + faulty.text.length),
  };
}

/** The lines up to a blank one, or up to the next cue where the blank line is missing. */
function blockAt(text: string, from: number): Line[] {
  const lines: Line[] = [];
  let isTimed = false;
  let line = lineAt(text, from);
  while (line && !line.text) line = lineAt(text, line.next);
  for (; line?.text; line = lineAt(text, line.next)) {
    if (isTimed && TIMING.test(line.text)) return isNumber(lines[lines.length - 1]) ? lines.slice(0, -1) : lines;
    isTimed ||= isTiming(line);
    lines.push(line);
  }
  return lines;
}

const inSeconds = (time: string) => time.split(':').reduce((sum, part) => sum * 60 + Number(part.replace(',', '.')), 0);
const isTiming = (line: Line) => line.text.includes('-->');
const isNumber = (line: Line) => /^\d+$/.test(line.text);

function speechOf(lines: readonly Line[], offset: number) {
  const speech = new TextBuilder(offset);
  let startsTurn = false;
  lines.forEach(({ text, start }, i) => {
    const line = decodeEntities(replaceMapped(verbatim(text, start), MARKUP, ([it]) => (it[0] === '\\' ? ' ' : '')));
    const dash = DIALOGUE_DASH.exec(line.text)?.[0].length ?? 0;
    if (i === 0) startsTurn = dash > 0;
    else speech.add(dash > 0 ? BREAK : ' ', lines[i - 1].start + lines[i - 1].text.length, start);
    speech.copy(line, dash);
  });
  return { text: tidy(speech.build()), startsTurn, speaker: /^<v\b([^<>]*)>/.exec(lines[0]?.text ?? '')?.[1] };
}
