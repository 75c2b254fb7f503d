import type { Candidate } from './engine.ts';

/** By how much a sentence's own translation in the training text leads any that is pieced together. */
const LEAD_OF_MEMORY = 2;

export interface Recalled extends Candidate {
  /** Among the translations that the training text has of the sentence. */
  readonly share: number;
}

/** An engine is a translation memory first: what it recalls whole goes before what it pieces together, the commonest first. */
export function recalledFirst(recalled: readonly Recalled[], pieced: readonly Candidate[], count: number): Candidate[] {
  const texts = recalled.map(({ words }) => words.join(' '));
  const ranked = recalled
    .toSorted((a, b) => b.share - a.share || b.score - a.score)
    .map((it) => ({ ...it, isRecalled: true, score: pieced[0].score + LEAD_OF_MEMORY * (1 + it.share) }));
  return [...ranked, ...pieced.filter(({ words }) => !texts.includes(words.join(' ')))].slice(0, count);
}
