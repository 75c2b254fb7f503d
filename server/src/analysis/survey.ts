import { partitionPoint } from '../collections/partitionPoint.ts';
import { remembered } from '../collections/remembered.ts';
import { CATALOGUE } from '../cues/catalogue.ts';
import { holdsIn, type Rule } from '../cues/rule.ts';
import type { Placed } from '../cues/selection.ts';
import { type Profile, scoreOf } from '../detection/detector.ts';
import { CANDIDATES, type Examined, FOREIGN_WORDS, isCounted, PROFILE, WORDS } from './examinationCache.ts';
import type { Candidate, Examiner } from './examiner.ts';

export interface PlacedCandidate extends Placed {
  /** Index among the file's segments. */
  readonly segment: number;
  readonly candidate: Candidate;
}

/** A text's segments, as parallel arrays. */
export interface ExaminedText extends Examined {
  /** Among the file's segments. */
  readonly indexes: readonly number[];
}

/** A text's examined segments, laid end to end. Positions count words. */
export interface Survey extends ExaminedText {
  readonly words: number;
  readonly foreignWords: number;
  readonly foreignSegments: number;
  readonly profile: Profile;
  /** The candidates of each wanted rule, in order. */
  place(isWanted: (rule: Rule) => boolean): Map<Rule, PlacedCandidate[]>;
  /** The score of the words before a position. */
  scoreUpTo(position: number): number;
}

// A segment no longer than a sentence is taken as a whole, which spares looking inside it.
const SENTENCE_WORDS = 20;

/** How often each rule is found. */
export const countsOf = remembered(
  ({ place }: Survey) => new Map([...place(() => true)].map(([rule, found]) => [rule, found.length])),
);

export function survey(text: ExaminedText, { detector }: Examiner, region?: string): Survey {
  const { examinations, rows, width, indexes } = text;
  const positions = new Int32Array(examinations.length + 1);
  const scores = new Float64Array(examinations.length + 1);
  const profile = detector.emptyProfile();
  let foreignWords = 0;
  let foreignSegments = 0;
  for (let i = 0, at = 0; i < examinations.length; i++, at += width) {
    for (let k = 0; k < profile.length; k++) profile[k] += rows[at + PROFILE + k];
    positions[i + 1] = positions[i] + rows[at + WORDS];
    scores[i + 1] = scoreOf(profile);
    foreignWords += rows[at + FOREIGN_WORDS];
    if (rows[at + FOREIGN_WORDS] > 0 && examinations[i].words === 0) foreignSegments++;
  }

  const place = (isWanted: (rule: Rule) => boolean) => {
    const lists = new Map<Rule, PlacedCandidate[] | null>();
    for (let i = 0; i < examinations.length; i++) {
      if (rows[i * width + CANDIDATES] === 0) continue;
      for (const candidate of examinations[i].candidates) {
        const { rule, weight, wordsBefore } = candidate;
        let list = lists.get(rule);
        if (list === undefined) {
          list = holdsIn(rule, region) && isWanted(rule) ? [] : null;
          lists.set(rule, list);
        }
        if (!list || (!isCounted(text, i) && CATALOGUE[rule.cue].firing !== 'always')) continue;
        list.push({ position: positions[i] + wordsBefore, weight, segment: indexes[i], candidate });
      }
    }
    return new Map([...lists].flatMap(([rule, list]) => (list ? [[rule, list]] : [])));
  };

  const scoreUpTo = (position: number): number => {
    const i = partitionPoint(positions.length, (at) => positions[at] <= position) - 1;
    const size = positions[i + 1] - positions[i];
    if (size <= SENTENCE_WORDS) return scores[i] + ((scores[i + 1] - scores[i]) * (position - positions[i])) / size;
    let score = scores[i];
    for (let left = position - positions[i], s = 0; left > 0; s++) {
      const sentence = examinations[i].sentences[s];
      score += sentence.score * Math.min(1, left / sentence.words);
      left -= sentence.words;
    }
    return score;
  };
  return {
    ...text,
    words: positions[examinations.length],
    foreignWords,
    foreignSegments,
    profile,
    place,
    scoreUpTo,
  };
}
