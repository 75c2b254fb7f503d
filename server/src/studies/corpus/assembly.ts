import { hashPair, hashText } from '../../text/hash.ts';
import { isWordForm } from '../../text/typography.ts';
import { type Corpus, type CorpusText, itemAt, type Side, startOf } from './corpus.ts';

/** Each side annotates the texts' segments in order. */
export function assembleCorpus(texts: readonly CorpusText[], annotated: readonly Side[]): Corpus {
  const sides = annotated.map((side) => ({
    ...side,
    pieceEnds: annotated.length > 1 ? side.segmentEnds : side.sentenceEnds,
  }));
  const [{ tokens, types, pieceEnds, segmentEnds }] = sides;
  let segments = 0;
  const textEnds = Int32Array.from(texts, (text) => {
    segments += text.sides[0].length;
    return sides.length > 1 ? segments : itemAt(pieceEnds, startOf(segmentEnds, segments));
  });
  const isWord = Uint8Array.from(types.forms, (form) => Number(isWordForm(form)));
  const wordsBefore = new Int32Array(pieceEnds.length + 1);
  for (let piece = 0, token = 0, words = 0; piece < pieceEnds.length; wordsBefore[++piece] = words) {
    for (const end = pieceEnds[piece]; token < end; token++) words += isWord[tokens[token]];
  }
  return { texts, sides, textEnds, wordsBefore };
}

/** A hash of the word forms of each piece. */
export function hashPieces({ tokens, types, pieceEnds }: Corpus['sides'][number]): Int32Array {
  const hashes = Int32Array.from(types.forms, hashText);
  const pieces = new Int32Array(pieceEnds.length);
  for (let piece = 0, token = 0; piece < pieces.length; piece++) {
    let hash = 0;
    for (const end = pieceEnds[piece]; token < end; token++) hash = hashPair(hash, hashes[tokens[token]]);
    pieces[piece] = hash;
  }
  return pieces;
}

export const inHexadecimal = (hash: number): string => (hash >>> 0).toString(16).padStart(8, '0');

export function fingerprintOf({ texts, sides, textEnds }: Corpus): string {
  const words = sides.reduce((hash, side) => hashPieces(side).reduce(hashPair, hash), 0);
  const labels = texts.map(({ role, translated }, i) => hashText(`${role} ${translated} ${textEnds[i]}`));
  return inHexadecimal(labels.reduce(hashPair, words));
}
