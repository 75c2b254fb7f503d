import type { TaggedText } from './taggedText.ts';

/** Token indexes; `to` is exclusive. */
export interface TokenRange {
  readonly from: number;
  readonly to: number;
}

export const sentencesOf = ({ sentenceEnds }: TaggedText): TokenRange[] =>
  sentenceEnds.map((to, i) => ({ from: i === 0 ? 0 : sentenceEnds[i - 1], to }));

export function countWords({ words }: TaggedText, { from, to }: TokenRange): number {
  let count = 0;
  for (let token = from; token < to; token++) if (words[token].isWord) count++;
  return count;
}
