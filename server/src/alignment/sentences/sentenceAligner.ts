import { corpusOf, onBothSides, type Sides, sizeOf } from '../corpus.ts';
import { type Dictionary, dictionaryOf } from '../dictionaries/dictionary.ts';
import { IN_THIS_THREAD, type Runner } from '../words/shards.ts';
import { alignCorpus } from '../words/training.ts';
import { type Band, type Bead, bandAround, touchesEdge, transposed, wholeGrid } from './band.ts';
import { type BeadModel, fitBeadModel } from './beadModel.ts';
import { documentOf, inBlocks, type Passages, type Sentence } from './passages.ts';
import { bestBeads } from './search.ts';
import { type Translations, translationsOf } from './translations.ts';
import { weighWords } from './wordEvidence.ts';

const TRUST = 0.8;
/** Each direction tells much the same, and the words of a sentence are not independent. */
const WORD_WEIGHT = 0.5;
/** Blocks overlap only in part, so less of them is explained. */
const BLOCK_TRUST = 0.25;
const BLOCK_SIZE = 6;
const BLOCK_MODEL: BeadModel = {
  shapes: [
    { source: 1, target: 1, logPrior: 0 },
    { source: 1, target: 0, logPrior: -4 },
    { source: 0, target: 1, logPrior: -4 },
    { source: 2, target: 1, logPrior: -2 },
    { source: 1, target: 2, logPrior: -2 },
  ],
  score: () => 0,
};
const WHOLE_GRID_CELLS = 40_000;
const MARGIN = 8;
const WIDEST_MARGIN = 64;
const MOST_PAIRS_LEARNT_FROM = 10_000;
/** A pair of words that met in one bead only would just confirm that bead. */
const LEAST_LEARNT_COUNT = 1.2;

/**
 * Aligns two documents by length and by the words that the dictionaries or spelling tie together, learns more words
 * and the documents' own habits from the result, and aligns again. The beads cover both documents, in order.
 */
export async function alignSentences(
  sentences: Sides<readonly Sentence[]>,
  dictionaries: readonly Dictionary[] = [],
  { run, onProgress }: Runner = IN_THIS_THREAD,
): Promise<Bead[]> {
  const documents = onBothSides((name) => documentOf(sentences[name]));
  const known = translationsOf(documents, dictionaries);
  const first = alignPassages(documents, known, fitBeadModel(documents, []), TRUST);
  onProgress?.(0.3);
  const learnt = await learnWords(sentences, first, { run, onProgress: (done) => onProgress?.(0.3 + 0.3 * done) });
  const translations = translationsOf(documents, [...dictionaries, learnt]);
  const second = alignPassages(documents, translations, fitBeadModel(documents, first), TRUST);
  onProgress?.(0.9);
  if (second.length === 0) return second;
  return search(documents, translations, fitBeadModel(documents, second), TRUST, bandAround(second, MARGIN / 2));
}

/** Searches a band around the alignment of larger blocks, which is found in the same way: hence the near linear time. */
function alignPassages(
  passages: Sides<Passages>,
  translations: Sides<Translations>,
  model: BeadModel,
  trust: number,
): Bead[] {
  const { source, target } = passages;
  if (source.count * target.count <= WHOLE_GRID_CELLS || Math.min(source.count, target.count) <= WIDEST_MARGIN) {
    return search(passages, translations, model, trust, wholeGrid(source.count, target.count));
  }
  const blockCount = Math.ceil((source.count + target.count) / 2 / BLOCK_SIZE);
  const blocks = onBothSides((name) => inBlocks(passages[name], blockCount));
  let beads = alignPassages(blocks, translations, BLOCK_MODEL, BLOCK_TRUST).map((bead) =>
    onBothSides((name) => ({ start: blocks[name].firsts[bead[name].start], end: blocks[name].firsts[bead[name].end] })),
  );
  for (let margin = MARGIN; ; margin *= 2) {
    const band = bandAround(beads, margin);
    beads = search(passages, translations, model, trust, band);
    if (margin >= WIDEST_MARGIN || !touchesEdge(beads, band)) return beads;
  }
}

function search(
  { source, target }: Sides<Passages>,
  translations: Sides<Translations>,
  model: BeadModel,
  trust: number,
  band: Band,
): Bead[] {
  const forward = weighWords(source, target, translations.source, band, trust);
  const backward = weighWords(target, source, translations.target, transposed(band), trust);
  return bestBeads(band, {
    shapes: model.shapes,
    score: (sourceStart, sourceEnd, targetStart, targetEnd) =>
      model.score(sourceStart, sourceEnd, targetStart, targetEnd) +
      WORD_WEIGHT *
        (forward(sourceEnd, sourceEnd - sourceStart, targetStart, targetEnd) +
          backward(targetEnd, targetEnd - targetStart, sourceStart, sourceEnd)),
  });
}

async function learnWords(
  sentences: Sides<readonly Sentence[]>,
  beads: readonly Bead[],
  runner: Runner,
): Promise<Dictionary> {
  const small = beads.filter(({ source, target }) => sizeOf(source) + sizeOf(target) <= 3);
  const step = Math.ceil(small.length / MOST_PAIRS_LEARNT_FROM);
  const pairs = small
    .filter((_, i) => i % step === 0)
    .map((bead) =>
      onBothSides((name) => sentences[name].slice(bead[name].start, bead[name].end).flatMap(({ words }) => words)),
    );
  const corpus = corpusOf(pairs);
  const counts = (await alignCorpus(corpus, [], runner)).counts();
  return dictionaryOf('probabilistic', corpus, counts, {
    keepsPair: (_row, _column, count) => count >= LEAST_LEARNT_COUNT,
  });
}
