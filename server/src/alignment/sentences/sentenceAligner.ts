import { partitionPoint } from '../../collections/partitionPoint.ts';
import { corpusOf, onBothSides, type SideName, type Sides, sizeOf } from '../corpus.ts';
import { type Dictionary, dictionaryOf } from '../dictionaries/dictionary.ts';
import { IN_THIS_THREAD, type Runner } from '../words/shards.ts';
import { alignCorpus } from '../words/training.ts';
import { type Band, type Bead, bandAround, crampedRuns, transposed } from './band.ts';
import { type BeadModel, fitBeadModel } from './beadModel.ts';
import { type Document, documentOf, inBlocks, type Passages, partOf, type Sentence } from './passages.ts';
import { bestBeads } from './search.ts';
import { type Translations, translationsOf } from './translations.ts';
import { weighWords } from './wordEvidence.ts';

const TRUST = 0.8;
/** Each direction tells much the same, and the words of a sentence are not independent. */
const WORD_WEIGHT = 0.5;
/** Blocks overlap only in part, so less of them is explained. */
const BLOCK_TRUST = 0.25;
/** Over thousands of words, a few wrong translations would outweigh any gap. So blocks part only for a better match. */
const BLOCK_WORST = -1;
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
/** So many are aligned with no blocks to guide them. */
const FEW_PASSAGES = 60;
const MARGIN = 4;
const LAST_MARGIN = 3;
/** How many margins' worth of beads are searched again on either side of a cramped one. */
const CONTEXT = 4;
const WIDEST_MARGIN = 64;
const MOST_PAIRS_LEARNT_FROM = 10_000;
/** A pair of words that met in one bead only would just confirm that bead. */
const LEAST_LEARNT_COUNT = 1.2;

interface Evidence {
  readonly passages: Sides<Passages>;
  readonly translations: Sides<Translations>;
  readonly model: BeadModel;
  /** The share of the words that the translations are expected to explain. */
  readonly trust: number;
  /** The most that its words can say against a bead, in log odds. */
  readonly worst: number;
}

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
  const bySentence = (translations: Sides<Translations>, earlier: readonly Bead[]): Evidence => ({
    passages: documents,
    translations,
    model: fitBeadModel(documents, earlier),
    trust: TRUST,
    worst: Number.NEGATIVE_INFINITY,
  });
  const known = translationsOf(documents, dictionaries);
  const first = refined(roughBeads(documents, known), bySentence(known, []), MARGIN);
  onProgress?.(0.3);
  const learnt = await learnWords(sentences, first, { run, onProgress: (done) => onProgress?.(0.3 + 0.3 * done) });
  const translations = translationsOf(documents, [...dictionaries, learnt]);
  const second = refined(roughBeads(documents, translations), bySentence(translations, first), MARGIN);
  onProgress?.(0.9);
  return refined(second, bySentence(translations, second), LAST_MARGIN);
}

/** Aligns ever smaller blocks of sentences, each time around the last result: hence the near linear time. */
function roughBeads(documents: Sides<Document>, translations: Sides<Translations>): Bead[] {
  const { source, target } = documents;
  const counts = [];
  for (let count = (source.count + target.count) / 2; count > FEW_PASSAGES; count /= BLOCK_SIZE) {
    counts.unshift(Math.ceil(count / BLOCK_SIZE));
  }
  const whole: Bead = onBothSides((name) => ({ start: 0, end: documents[name].count }));
  return counts.reduce(
    (beads, count) => {
      const passages = onBothSides((name) => inBlocks(documents[name], count));
      const blockAt = (name: SideName, sentence: number) =>
        sentence === documents[name].count
          ? count
          : partitionPoint(count, (it) => passages[name].firsts[it] < sentence);
      const evidence = { passages, translations, model: BLOCK_MODEL, trust: BLOCK_TRUST, worst: BLOCK_WORST };
      const blocks = refined(renumbered(beads, blockAt), evidence, MARGIN);
      return renumbered(blocks, (name, block) => passages[name].firsts[block]);
    },
    [whole],
  );
}

const renumbered = (beads: readonly Bead[], numberOf: (name: SideName, place: number) => number): Bead[] =>
  beads.map((bead) =>
    onBothSides((name) => ({ start: numberOf(name, bead[name].start), end: numberOf(name, bead[name].end) })),
  );

/** The best beads near these, from the same start to the same end. Only where they need more room are they sought again. */
function refined(beads: readonly Bead[], evidence: Evidence, margin: number): Bead[] {
  if (beads.length === 0) return [];
  const origin = onBothSides((name) => beads[0][name].start);
  const band = bandAround(
    renumbered(beads, (name, place) => place - origin[name]),
    margin,
  );
  const inBand = search(evidence, origin, band);
  const found = renumbered(inBand, (name, place) => place + origin[name]);
  if (margin >= WIDEST_MARGIN) return found;
  const runs = crampedRuns(inBand, band, CONTEXT * margin);
  const parts = runs.flatMap(({ start, end }, i) => [
    found.slice(runs[i - 1]?.end, start),
    refined(found.slice(start, end), evidence, 2 * margin),
  ]);
  return [...parts, found.slice(runs.at(-1)?.end)].flat();
}

/** The band, and the beads found, count passages from `origin`. */
function search({ passages, translations, model, trust, worst }: Evidence, origin: Sides<number>, band: Band): Bead[] {
  const { source: row, target: column } = origin;
  const source = partOf(passages.source, row, row + band.high.length - 1);
  const target = partOf(passages.target, column, column + band.high[source.count]);
  const forward = weighWords(source, target, translations.source, band, trust);
  const backward = weighWords(target, source, translations.target, transposed(band), trust);
  return bestBeads(band, {
    shapes: model.shapes,
    score(sourceStart, sourceEnd, targetStart, targetEnd) {
      const words =
        forward(sourceEnd, sourceEnd - sourceStart, targetStart, targetEnd) +
        backward(targetEnd, targetEnd - targetStart, sourceStart, sourceEnd);
      const rest = model.score(row + sourceStart, row + sourceEnd, column + targetStart, column + targetEnd);
      return rest + Math.max(worst, WORD_WEIGHT * words);
    },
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
