import { hashPair, hashText } from '../../collections/hash.ts';
import { isWordForm } from '../../text/typography.ts';
import { type AnnotatedSide, type Corpus, type CorpusText, itemAt, type Side, startOf } from './corpus.ts';

/** Each side annotates the texts' segments in order. */
export function assembleCorpus(texts: readonly CorpusText[], annotated: readonly AnnotatedSide[]): Corpus {
  const sides = annotated.map((side) => inPieces(side, annotated.length > 1 ? side.segmentEnds : side.sentenceEnds));
  const [{ pieceEnds, segmentEnds }] = sides;
  let segments = 0;
  const textEnds = Int32Array.from(texts, (text) => {
    segments += text.sides[0].length;
    return sides.length > 1 ? segments : itemAt(pieceEnds, startOf(segmentEnds, segments));
  });
  return { texts, sides, textEnds };
}

function inPieces(side: AnnotatedSide, pieceEnds: Int32Array): Side {
  const { tokens, types } = side;
  const hashes = new Int32Array(types.forms.map(hashText));
  const isWord = new Uint8Array(types.forms.map((form) => Number(isWordForm(form))));
  const pieceHashes = new Int32Array(pieceEnds.length);
  const wordsBefore = new Int32Array(pieceEnds.length + 1);
  for (let piece = 0, token = 0, words = 0; piece < pieceEnds.length; wordsBefore[++piece] = words) {
    let hash = 0;
    for (const end = pieceEnds[piece]; token < end; token++) {
      words += isWord[tokens[token]];
      hash = hashPair(hash, hashes[tokens[token]]);
    }
    pieceHashes[piece] = hash;
  }
  return { ...side, pieceEnds, pieceHashes, wordsBefore };
}

export const inHexadecimal = (hash: number): string => (hash >>> 0).toString(16).padStart(8, '0');

export function fingerprintOf({ texts, sides, textEnds }: Corpus): string {
  const words = sides.reduce((hash, side) => side.pieceHashes.reduce(hashPair, hash), 0);
  const labels = texts.map(({ role, translated }, i) => hashText(`${role} ${translated} ${textEnds[i]}`));
  return inHexadecimal(labels.reduce(hashPair, words));
}
