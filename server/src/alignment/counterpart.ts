import { type TokenRange, tokensIn } from '../grammar/tokenRange.ts';
import type { Span } from '../text/span.ts';
import { type TextAligner, wordsOf } from './aligner.ts';
import { OTHER_SIDE, onBothSides, type SideName, type Sides } from './corpus.ts';
import type { Link } from './words/grid.ts';

export interface Counterpart extends TokenRange {
  /** None of its words is also linked outside the range that it stands for. */
  readonly isExclusive: boolean;
}

export interface Opposite extends Span, Pick<Counterpart, 'isExclusive'> {
  readonly words: readonly string[];
}

/** The stretch of the other side that the words in a range of `side` are linked to; undefined where they have no link. */
export function counterpartOf(links: readonly Link[], side: SideName, range: TokenRange): Counterpart | undefined {
  const own = side === 'source' ? 0 : 1;
  const isInside = (link: Link) => range.from <= link[own] && link[own] < range.to;
  let from = Number.POSITIVE_INFINITY;
  let to = 0;
  for (const link of links) {
    if (!isInside(link)) continue;
    from = Math.min(from, link[1 - own]);
    to = Math.max(to, link[1 - own] + 1);
  }
  if (to === 0) return undefined;
  return {
    from,
    to,
    isExclusive: links.every((link) => isInside(link) || link[1 - own] < from || link[1 - own] >= to),
  };
}

/** The words of a pair of texts that stand opposite a span of one side. */
export function alignedTo(
  aligner: TextAligner,
  texts: Sides<string>,
  side: SideName,
  span: Span,
): Opposite | undefined {
  const tokens = onBothSides((name) => aligner.split[name](texts[name]));
  const counterpart = counterpartOf(aligner.link(wordsOf(tokens)), side, tokensIn(tokens[side], span));
  if (!counterpart) return undefined;
  const found = tokens[OTHER_SIDE[side]].slice(counterpart.from, counterpart.to);
  const { isExclusive } = counterpart;
  return { start: found[0].start, end: found[found.length - 1].end, words: found.map(({ word }) => word), isExclusive };
}
