import type { Span } from '../text/span.ts';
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

/** The tokens that a span touches. For an empty span between tokens, the empty range there. */
export function tokensIn(tokens: readonly Span[], { start, end }: Span): TokenRange {
  let from = 0;
  while (from < tokens.length && tokens[from].end <= start) from++;
  let to = from;
  while (to < tokens.length && tokens[to].start < end) to++;
  return { from, to };
}
