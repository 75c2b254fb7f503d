import { CATALOGUE } from '../cues/catalogue.ts';
import { holdsIn, type Rule } from '../cues/rule.ts';
import type { Placed } from '../cues/selection.ts';
import { type Profile, scoreOf } from '../detection/detector.ts';
import type { Candidate, Examination, ExaminedSentence, Examiner } from './examiner.ts';

export interface ExaminedSegment {
  /** Among the file's segments. */
  readonly index: number;
  readonly examination: Examination;
  /** It repeats the segment before it in another plural form, so it is not counted again. */
  readonly alternative?: boolean;
}

export interface PlacedCandidate extends Placed {
  readonly segment: number;
  readonly candidate: Candidate;
}

export interface PlacedSentence {
  readonly position: number;
  readonly scoreBefore: number;
  readonly segment: number;
  readonly sentence: ExaminedSentence;
}

/** A text's examined segments, laid end to end. Positions count words. */
export interface Survey {
  readonly segments: readonly ExaminedSegment[];
  readonly words: number;
  readonly foreignWords: number;
  readonly profile: Profile;
  readonly sentences: readonly PlacedSentence[];
  readonly candidates: ReadonlyMap<Rule, readonly PlacedCandidate[]>;
}

export function survey(segments: readonly ExaminedSegment[], examiner: Examiner, region?: string): Survey {
  const sentences: PlacedSentence[] = [];
  const candidates = new Map<Rule, PlacedCandidate[]>();
  let position = 0;
  let scoreBefore = 0;
  let foreignWords = 0;
  for (const { index: segment, examination, alternative } of segments) {
    foreignWords += examination.foreignWords;
    for (const sentence of examination.sentences) {
      for (const candidate of sentence.candidates) {
        const { rule, weight, wordsBefore } = candidate;
        if (!holdsIn(rule, region) || (alternative && CATALOGUE[rule.cue].firing !== 'always')) continue;
        const placed = { position: position + wordsBefore, weight, segment, candidate };
        if (!candidates.get(rule)?.push(placed)) candidates.set(rule, [placed]);
      }
      if (alternative) continue;
      sentences.push({ position, scoreBefore, segment, sentence });
      position += sentence.words;
      scoreBefore += scoreOf(sentence.profile);
    }
  }
  const profile = examiner.detector.total(sentences.map(({ sentence }) => sentence.profile));
  return { segments, words: position, foreignWords, profile, sentences, candidates };
}
