import { basename } from 'node:path';
import { MAX_TOKENS, onBothSides } from '../../alignment/corpus.ts';
import { ONE_TO_ONE } from '../../alignment/patterns.ts';
import { MATRIX_WORDS, type SegmentAlignment } from '../../protocol/alignment.ts';
import type { Range } from '../../protocol/requests.ts';
import { rangeOf, spanOf } from '../../storage/files/located.ts';
import { fileSpan } from '../../text/mappedText.ts';
import { PLACEHOLDER } from '../../text/placeholder.ts';
import type { Analysis } from '../documents/liveDocument.ts';
import { type Place, placesNear, tokenAt } from './cursor.ts';
import { lexiconFor } from './lexicons.ts';
import { whyNotAligned } from './words.ts';

const TOO_LONG = `A side has over ${MAX_TOKENS.toLocaleString('en')} words, so the segment is not aligned.`;

/** All that the alignment panel draws. */
export function alignmentAt(analysis: Analysis, range: Range): SegmentAlignment | null {
  const { lines, opened } = analysis;
  const selection = spanOf(lines, range);
  const places = placesNear(opened.reading.segments, selection.start);
  // Plural forms run through the same stretch of the file, and only one of them has the word.
  const hasWord = ({ pair, side }: Place) =>
    tokenAt(pair[side], lexiconFor(analysis, pair).split[side](pair[side].text), selection) !== undefined;
  const place = places.find(hasWord) ?? places.at(0);
  if (!place) return null;
  const { pair, side } = place;
  const { align, languages, dictionaries, lack, faults } = lexiconFor(analysis, pair);
  const obstacle = whyNotAligned(pair);
  const alignment = obstacle ? undefined : align(pair);
  const heading = { segmentId: pair.id, languages, dictionaries: dictionaries.map(({ name }) => basename(name)) };
  if (!alignment) {
    return { ...heading, notices: [obstacle ?? TOO_LONG, ...faults], source: [], target: [], links: [], chunks: [] };
  }

  const words = onBothSides((name) =>
    alignment[name].map((token) => {
      const text = pair[name].text.slice(token.start, token.end);
      const located = rangeOf(lines, fileSpan(pair[name], token));
      return { text: text === PLACEHOLDER ? lines.getText(located) : text, range: located };
    }),
  );
  const atCursor = tokenAt(pair[side], alignment[side], selection);
  const hasMatrix = Math.max(words.source.length, words.target.length) <= MATRIX_WORDS;
  return {
    ...heading,
    ...words,
    notices: [...(lack ? [`${lack} These links are guesses from spelling and position.`] : []), ...faults],
    links: alignment.links,
    chunks: alignment.chunks.map((chunk) => (chunk.pattern === ONE_TO_ONE ? { ...chunk, pattern: undefined } : chunk)),
    matrix: hasMatrix ? alignment.matrix.map((row) => row.map((cell) => Math.round(100 * cell))) : undefined,
    cursor: atCursor === undefined ? undefined : { side, place: atCursor },
  };
}
