import { type Chunk, findChunks, type Matrix } from './chunker.ts';
import { flawOf, MAX_TOKENS, onBothSides, type SentencePair, type Sides } from './corpus.ts';
import type { Dictionary } from './dictionaries/dictionary.ts';
import type { Splitter, Token } from './units.ts';
import { Grid, type Link } from './words/grid.ts';
import { chooseLinks } from './words/links.ts';
import { countOf } from './words/pairTable.ts';
import { gatherStatistics } from './words/statistics.ts';
import { newFacts, Vocabulary } from './words/vocabulary.ts';

/** Links, chunks and the matrix count in tokens. */
export interface PairAlignment extends Sides<readonly Token[]> {
  readonly links: readonly Link[];
  readonly chunks: readonly Chunk[];
  readonly matrix: Matrix;
}

/** Aligns pairs one at a time, with no training. */
export interface WordAligner {
  /** None where a side is empty, or has over `MAX_TOKENS` words. */
  link(pair: SentencePair): Link[];
  /** The mean of the two directions' translation probabilities. */
  matrix(pair: SentencePair): Matrix;
}

/** What the paper's matrix gives a token that stands unchanged on both sides. */
const UNCHANGED = 0.8;
const IN_ORDER = Int32Array.from({ length: MAX_TOKENS }, (_, place) => place);

/** The dictionaries' counts are added together. They all have the direction of the pairs to come. */
export function createWordAligner(dictionaries: readonly Dictionary[]): WordAligner {
  const vocabularies = onBothSides((name) => new Vocabulary(dictionaries.map((it) => it[name].words)));
  const statistics = gatherStatistics(vocabularies, dictionaries);
  const grid = new Grid();
  const facts = newFacts(MAX_TOKENS);
  return {
    link(pair) {
      if (flawOf(pair)) return [];
      onBothSides((name) =>
        grid[name].load(vocabularies[name].describe(pair[name], facts), IN_ORDER, 0, pair[name].length),
      );
      grid.makeRoom();
      grid.weigh(statistics, 0);
      grid.infer();
      return chooseLinks(grid);
    },
    matrix(pair) {
      const forms = onBothSides((name) => pair[name].map((word) => vocabularies[name].formNumber(word)));
      const linked = onBothSides((name) => statistics[name].forms.linked);
      return forms.source.map((row, i) =>
        forms.target.map((column, j) => {
          const count = countOf(statistics.forms, row, column);
          if (count > 0) return Math.min(1, (count / linked.source[row] + count / linked.target[column]) / 2);
          return pair.source[i] === pair.target[j] ? UNCHANGED : 0;
        }),
      );
    },
  };
}

export const wordsOf = (tokens: Sides<readonly Token[]>): SentencePair =>
  onBothSides((name) => tokens[name].map(({ word }) => word));

/** Undefined where a side is empty or too long. `links` are those of training, where the pair was trained on. */
export function alignTokens(
  aligner: WordAligner,
  tokens: Sides<readonly Token[]>,
  links?: readonly Link[],
): PairAlignment | undefined {
  const pair = wordsOf(tokens);
  if (flawOf(pair)) return undefined;
  const found = { links: links ?? aligner.link(pair), matrix: aligner.matrix(pair) };
  return { ...tokens, ...found, chunks: findChunks(pair, found.matrix, found.links) };
}

/** Aligns raw texts. */
export interface TextAligner extends WordAligner {
  readonly split: Sides<Splitter>;
  /** Undefined where a side is empty or too long. */
  align(source: string, target: string): PairAlignment | undefined;
}

export function createTextAligner(dictionaries: readonly Dictionary[], split: Sides<Splitter>): TextAligner {
  const aligner = createWordAligner(dictionaries);
  return {
    ...aligner,
    split,
    align: (source, target) => alignTokens(aligner, { source: split.source(source), target: split.target(target) }),
  };
}
