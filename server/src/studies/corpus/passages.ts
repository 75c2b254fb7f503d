import { fileSpan } from '../../text/mappedText.ts';
import { type Corpus, itemAt, startOf } from './corpus.ts';

/** Finds the written text of a side's tokens. */
export function passageReader({ texts, sides }: Corpus, index: number) {
  const { segmentEnds, tokenise } = sides[index];
  const segments = texts.flatMap((text) => text.sides[index]);

  /** The part of each segment that the tokens from `from` up to `to` cover. */
  function partsOf(from: number, to: number) {
    const parts = [];
    for (let segment = itemAt(segmentEnds, from); segment < segments.length; segment++) {
      const first = startOf(segmentEnds, segment);
      if (first >= to) break;
      const { starts, ends } = tokenise(segments[segment].text);
      const [start, end] = [starts[Math.max(from - first, 0)], ends[Math.min(to - first, ends.length) - 1]];
      if (starts.length > 0) parts.push({ segment: segments[segment], start, end });
    }
    return parts;
  }

  const paragraphs = (from: number, to: number): string[] =>
    partsOf(from, to).map(({ segment, start, end }) => segment.text.slice(start, end));

  return {
    paragraphs,
    /** The tokens with the rest of their segments, and their span in the file as far as the first segment goes. */
    inContext(from: number, to: number) {
      const parts = partsOf(from, to);
      const [first, last] = [parts[0], parts[parts.length - 1]];
      return {
        before: first.segment.text.slice(0, first.start),
        match: paragraphs(from, to).join(' '),
        after: last.segment.text.slice(last.end),
        span: fileSpan(first.segment, first),
      };
    },
  };
}
