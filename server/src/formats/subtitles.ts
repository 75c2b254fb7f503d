import type { Problem } from '../protocol/findings.ts';
import { type MappedText, replaceMapped, TextBuilder, verbatim } from '../text/mappedText.ts';
import { type Line, lineAt } from './lines.ts';
import { malformed } from './problems.ts';
import { BREAK, decodeEntities, tidy } from './prose.ts';
import type { Reader } from './reader.ts';
import { declaredLanguage } from './translation.ts';

interface Cue {
  /** Its number or identifier, or else its start time. Empty where only comments or blank lines were left. */
  readonly id: string;
  readonly text: MappedText;
  /** The name in its voice tag. */
  readonly speaker?: string;
  readonly startsTurn: boolean;
  readonly end: number;
  readonly problem?: Problem;
}

/** Captions with no punctuation still end somewhere. */
const MOST_CUES_IN_A_SENTENCE = 8;
const HEAD_LENGTH = 1024;
const TIMING = /^((?:\d+:)?\d+:\d+(?:[.,:]\d+)?)\s*-->\s*(?:\d+:)?\d+:\d+(?:[.,:]\d+)?(?:\s|$)/;
const NOT_A_CUE = /^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/;
const MARKUP = /<rt>[^<]*|<\/?[a-zA-Z][^<>]*>|<[\d:.]+>|\{\\[^{}]*\}|\{\/?[biu]\}|\\[Nnh]/g;
const DIALOGUE_DASH = /^[-–—](?![-\d])|^>>/;
const SENTENCE_END = /(?:[.!?…][\s"'”’»]*|[\])♪])$/;
const TRAILS_OFF = /(?:\.\.\.|…)$/;

/** SRT and WebVTT. A segment is the cues that one sentence runs across. */
export const subtitles: Reader<{ readonly lang?: string }> = {
  start: (text) => ({
    lang: declaredLanguage(/^\W?WEBVTT[^>]*?^Language:(.*)/m.exec(text.slice(0, HEAD_LENGTH))?.[1]),
  }),
  *units(text, from, state) {
    for (let next = cueAt(text, from); next; ) {
      const cues: Cue[] = [next];
      for (next = cueAt(text, next.end); next && continues(cues, next); next = cueAt(text, next.end)) cues.push(next);
      const [first, last] = [cues[0], cues[cues.length - 1]];
      const id = first === last ? first.id : `${first.id}-${last.id}`;
      const target = joinCues(cues);
      const problems = cues.flatMap((cue) => cue.problem ?? []);
      yield {
        end: last.end,
        state,
        segments: target.text ? [{ id, target, targetLang: state.lang }] : [],
        numbered: cues.some((cue) => !cue.id),
        problems: problems.length > 0 ? problems : undefined,
      };
    }
  },
};

function continues(cues: readonly Cue[], next: Cue): boolean {
  const { text, speaker } = cues[cues.length - 1];
  if (cues.length === MOST_CUES_IN_A_SENTENCE || !text.text || !next.text.text || next.startsTurn) return false;
  if (next.speaker && next.speaker !== speaker) return false;
  if (TRAILS_OFF.test(text.text)) return /^[\p{Ll}.…]/u.test(next.text.text);
  return !SENTENCE_END.test(text.text.slice(-5));
}

function joinCues(cues: readonly Cue[]): MappedText {
  const joined = new TextBuilder(cues[0].text.offset);
  cues.forEach(({ text }, i) => {
    // The space takes no room in the file, so the timing line lies between runs like any markup.
    if (i > 0) joined.add(' ', text.offset, text.offset);
    joined.copy(text);
  });
  return joined.build();
}

/** The next cue, with any header, comments and styles before it. */
function cueAt(text: string, from: number): Cue | undefined {
  if (from >= text.length) return undefined;
  let lines = blockAt(text, from);
  while (lines.length > 0 && NOT_A_CUE.test(lines[0].text) && !lines.some(isTiming)) {
    lines = blockAt(text, lines[lines.length - 1].next);
  }
  if (lines.length === 0) return { id: '', text: verbatim('', from), startsTurn: false, end: text.length };

  const timing = lines.findIndex(isTiming);
  const time = TIMING.exec(lines[timing]?.text ?? '')?.[1];
  const label = timing > 0 ? lines[timing - 1].text : timing < 0 && isNumber(lines[0]) ? lines[0].text : undefined;
  const spoken = lines.slice(timing < 0 && label ? 1 : timing + 1);
  const faulty = lines[Math.max(timing, 0)];
  const message = 'Expected the times of a cue, such as 00:01:02,500 --> 00:01:04,000.';
  return {
    id: label ?? time ?? '',
    ...speechOf(spoken, faulty.start),
    end: lines[lines.length - 1].next,
    problem: time ? undefined : malformed(message, faulty.start, faulty.start + faulty.text.length),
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
