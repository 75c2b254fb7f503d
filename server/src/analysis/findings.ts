import { CATALOGUE, priorityOf } from '../cues/catalogue.ts';
import { isSupported } from '../cues/figures.ts';
import type { Rule } from '../cues/rule.ts';
import { around, type Choice, choose, PASSAGE_REACH } from '../cues/selection.ts';
import { logOddsOf } from '../detection/calibration.ts';
import type { Segment } from '../formats/segment.ts';
import type { Evidence, Finding } from '../protocol/findings.ts';
import { figure } from '../protocol/wording.ts';
import { fileSpan } from '../text/mappedText.ts';
import type { Span } from '../text/span.ts';
import { capitalised, normaliseTypography } from '../text/typography.ts';
import type { Baseline } from './baseline.ts';
import type { CheckOptions } from './options.ts';
import type { PlacedCandidate, Survey } from './survey.ts';

export type Chosen = Choice<PlacedCandidate>;

/** Whether the settings and the evidence let a rule be shown at all. */
export const isOn = (rule: Rule, baseline: Baseline, { sensitivity, disabledCues }: CheckOptions): boolean =>
  !disabledCues?.includes(rule.cue) && (sensitivity === 'high' || isSupported(rule, baseline.figures(rule)));

/** The candidates worth showing. Each is judged by its passage and its own rule's rate, never by the verdict. */
export function chooseCandidates(survey: Survey, baseline: Baseline, options: CheckOptions): Chosen[] {
  const { sensitivity = 'normal' } = options;
  const { words, scoreUpTo } = survey;
  const passageOdds = (position: number): number => {
    const [from, to] = around(position, PASSAGE_REACH, words);
    return logOddsOf(scoreUpTo(to) - scoreUpTo(from), to - from, baseline.calibration);
  };
  return [...survey.place((rule) => isOn(rule, baseline, options))].flatMap(([rule, instances]) =>
    choose(rule, baseline.figures(rule), instances, { words, sensitivity, passageOdds }),
  );
}

/** Overlapping choices become one finding, which spans them all and keeps the evidence of each. */
export function mergeIntoFindings(
  chosen: readonly Chosen[],
  segments: readonly Segment[],
  fileText: string,
): Finding[] {
  const clusters: { segment: number; start: number; end: number; members: Chosen[] }[] = [];
  const inOrder = chosen.toSorted(
    ({ instance: a }, { instance: b }) => a.segment - b.segment || a.candidate.start - b.candidate.start,
  );
  for (const choice of inOrder) {
    const { segment, candidate } = choice.instance;
    const last = clusters.at(-1);
    if (last?.segment === segment && candidate.start < last.end) {
      last.end = Math.max(last.end, candidate.end);
      last.members.push(choice);
    } else {
      clusters.push({ segment, start: candidate.start, end: candidate.end, members: [choice] });
    }
  }
  const findings = clusters.map((cluster): Finding => {
    const { target } = segments[cluster.segment];
    const [first, ...rest] = cluster.members.sort(byPrecedence);
    // Advice on the style of a false friend would only contradict its own.
    const members = first.instance.candidate.rule.cue === 'false-friend' ? [first] : [first, ...rest];
    const evidence = members.map((member) => evidenceOf(member, target.text));
    const { start, end } = fileSpan(target, cluster);
    return {
      cue: evidence[0].cue,
      start,
      end,
      text: fileText.slice(start, end),
      phrase: wordsIn(target.text, cluster).toLowerCase(),
      message: messageOf(members[0], evidence[0]),
      evidence,
      segment: cluster.segment,
    };
  });
  // The plural forms of one message share text, and so would their findings.
  let reached = 0;
  return findings
    .sort((a, b) => a.start - b.start)
    .filter(({ start, end }) => {
      if (start < reached) return false;
      reached = end;
      return true;
    });
}

const byPrecedence = (a: Chosen, b: Chosen): number =>
  priorityOf(a.instance.candidate.rule.cue) - priorityOf(b.instance.candidate.rule.cue) ||
  b.figures.lift - a.figures.lift;

function wordsIn(text: string, { start, end }: Span): string {
  const words = text.slice(start, end);
  return /^\w+( \w+)*$/.test(words) ? words : normaliseTypography(words).replace(/\s+/g, ' ');
}

function evidenceOf({ instance: { candidate }, figures, rateHere }: Chosen, text: string): Evidence {
  const { cue, subject = `“${wordsIn(text, candidate)}”`, advice = CATALOGUE[cue].advice } = candidate.rule;
  return { cue, subject, translatedRate: figures.translated, originalRate: figures.original, rateHere, advice };
}

function messageOf({ figures }: Chosen, { cue, subject, rateHere, advice }: Evidence): string {
  const opening = capitalised(subject);
  const { charge } = CATALOGUE[cue];
  if (charge) return `${opening} ${charge}. ${advice}`;
  const times = (rate: number) => (figures.original > 0 ? `${figure(rate / figures.original)} times as` : 'far more');
  const than = figures.original > 0 ? 'as' : 'than';
  return rateHere === undefined
    ? `${opening} is ${times(figures.translated)} common in translations ${than} in native text.`
    : `${opening}: ${times(rateHere)} common here ${than} in native text.`;
}
