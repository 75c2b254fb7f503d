import type { WordAligner } from '../aligner.ts';
import { findChunks } from '../chunker.ts';
import { type Corpus, flawOf, occurrencesIn, onBothSides, pairsOf, sizeOf } from '../corpus.ts';
import { ONE_TO_ONE } from '../patterns.ts';
import { sumByRow, totalsOf } from '../words/pairTable.ts';
import { type Dictionary, dictionaryOf } from './dictionary.ts';

const PAIRS_A_PAUSE = 200;

/**
 * Counts a corpus's one-to-one chunks and, if it `infers`, the links found by elimination.
 * `pause` hears how much is done; to cancel, make it reject.
 */
export async function tokenDictionary(
  corpus: Corpus,
  aligner: WordAligner,
  infers: boolean,
  pause: (done: number) => Promise<void>,
): Promise<Dictionary> {
  const { source, target } = corpus;
  const found = onBothSides((): number[] => []);
  const chunkShapes: Record<string, number> = {};
  let index = -1;
  for (const pair of pairsOf(corpus)) {
    if (++index % PAIRS_A_PAUSE === 0) await pause(index / corpus.size);
    if (flawOf(pair)) continue;
    for (const chunk of findChunks(pair, aligner.matrix(pair), aligner.link(pair))) {
      const shape = `${sizeOf(chunk.source)}:${sizeOf(chunk.target)}`;
      chunkShapes[shape] = (chunkShapes[shape] ?? 0) + 1;
      const link = chunk.pattern === ONE_TO_ONE ? [chunk.source.start, chunk.target.start] : infers && chunk.inferred;
      if (!link) continue;
      found.source.push(source.tokens[source.starts[index] + link[0]]);
      found.target.push(target.tokens[target.starts[index] + link[1]]);
    }
  }
  const pairs = sumByRow(source.words.length, target.words.length, (add) => {
    for (let i = 0; i < found.source.length; i++) add(found.source[i], found.target[i], 1);
  });
  const linked = totalsOf(pairs, target.words.length);
  const sides = onBothSides((name) => ({
    occurrences: occurrencesIn(corpus[name]),
    linked: linked[name],
    jumps: new Float32Array(0),
  }));
  return { ...dictionaryOf('token', corpus, { ...sides, pairs }), chunkShapes };
}
