import { type MappedText, TextBuilder } from '../../text/mappedText.ts';
import { nextLine } from '../lines.ts';
import type { Reader } from '../reader.ts';
import { declaredLanguage } from '../translation.ts';
import { type Cue, cueAt } from './subtitleCues.ts';

/** Captions with no punctuation still end somewhere. */
const MOST_CUES_IN_A_SENTENCE = 8;
const LONGEST_PAUSE_SECONDS = 3;
const HEAD_LENGTH = 1024;
const SENTENCE_END = /(?:[.!?…][\s"'”’»]*|[\])♪♫])$/;
const TRAILS_OFF = /(?:\.\.\.|…)$/;

/** SRT and WebVTT. A segment is the cues that one sentence runs across. */
export const subtitles: Reader<{ readonly lang?: string }> = {
  start: (text) => ({
    lang: declaredLanguage(/^\W?WEBVTT[^>]*?^Language:(.*)/m.exec(text.slice(0, HEAD_LENGTH))?.[1]),
  }),
  *units(text, from, state) {
    for (let next = cueAt(text, from); next;) {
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
        // Where the next cue ends is told by the number and the times of the one after it.
        lookahead: next && nextLine(text, nextLine(text, next.end)) - last.end,
      };
    }
  },
};

function continues(cues: readonly Cue[], next: Cue): boolean {
  const { text, speaker, times } = cues[cues.length - 1];
  if (cues.length === MOST_CUES_IN_A_SENTENCE || !text.text || !next.text.text || next.startsTurn) return false;
  if (next.speaker && next.speaker !== speaker) return false;
  const pause = times && next.times ? next.times[0] - times[1] : 0;
  if (TRAILS_OFF.test(text.text) || pause > LONGEST_PAUSE_SECONDS) return /^[\p{Ll}.…]/u.test(next.text.text);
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
