import { hashText } from '../collections/hash.ts';
import { type NgramModel, NgramScorer, SENTENCE_END } from '../learning/languageModel.ts';
import type { Place } from './place.ts';

/** How words would read in a place, by a model of native text. Both are natural logarithms. */
export interface Fluency {
  /** Of the words and the two that follow them. It compares wordings of one length. */
  likelihood(place: Place, words: readonly string[]): number;
  /** How much likelier the words are between these neighbours than they are anywhere. */
  fit(place: Place, words: readonly string[]): number;
}

const REACH = 2;

export function createFluency(model: NgramModel): Fluency {
  const scorer = new NgramScorer(model);
  const hashesOf = (words: readonly string[]) => words.map((word) => hashText(word.toLowerCase()));
  function likelihood({ tagged, from, to }: Place, words: readonly string[]): number {
    const around = (start: number, end: number) => tagged.words.slice(Math.max(0, start), end).map(({ hash }) => hash);
    const after = [...around(to, to + REACH), SENTENCE_END].slice(0, REACH);
    scorer.run(from <= REACH ? scorer.start : NgramScorer.NO_HISTORY, around(from - REACH, from));
    return scorer.run(scorer.state, [...hashesOf(words), ...after]);
  }
  return {
    likelihood,
    fit: (place, words) => likelihood(place, words) - scorer.run(NgramScorer.NO_HISTORY, hashesOf(words)),
  };
}
