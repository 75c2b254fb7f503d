// Resolves a bag of bags from its words upwards: each bag keeps its best few orders and choices of words.

import { HEAD } from '../../grammar/tree.ts';
import { NgramScorer } from '../../learning/languageModel.ts';
import { arrange, type Option } from './arrangement.ts';
import { type Bag, type Daughter, type Features, type Judge, type Piece, type TargetWord, weigh } from './bag.ts';

export const NGRAM_ORDER = 4;

export interface Generator {
  readonly ngrams: NgramScorer;
  readonly judge: Judge;
  /** Of the pieces' and the judge's features, and of `ngrams`, `words`, `precedence` and `jumps`. */
  readonly weights: Features;
}

/** One translation of a bag. */
export interface Realisation {
  readonly bag: Bag;
  /** In order. */
  readonly parts: readonly Part[];
  readonly words: readonly TargetWord[];
  readonly head?: TargetWord;
  /** Of the bag's own order. */
  readonly features: readonly Features[];
  /** Without the n-gram model's share, which depends on what comes before. */
  readonly score: number;
}

/** A member's realisation, or a piece with realisations in its slots. */
export interface Part extends Option {
  readonly piece?: Piece;
  readonly inner: readonly Realisation[];
  readonly words: readonly TargetWord[];
  readonly daughters: readonly Daughter[];
}

const BEAM = 10;
const KEPT_FOR_MOTHER = 8;
const TRIED_IN_SLOT = 3;

/** From one to `count` translations of a sentence's bag, the best first. */
export function generate(sentence: Bag, generator: Generator, count: number): Realisation[] {
  // Alternatives share most of their members.
  const known = new Map<Bag, Realisation[]>();
  function ofMember(member: Bag): Realisation[] {
    const found = known.get(member) ?? best(member, BEAM, false).slice(0, KEPT_FOR_MOTHER);
    known.set(member, found);
    return found;
  }
  function best(bag: Bag, beam: number, isSentence: boolean): Realisation[] {
    const of = (it: Bag) => realise(it, it.members.map(ofMember), generator, beam, isSentence);
    const ranked = (bag.alternatives?.flatMap(of) ?? of(bag)).sort((a, b) => b.rank - a.rank);
    if (!bag.alternatives || bag.alternatives.length === 1) return ranked;
    return Array.from(
      Map.groupBy(ranked, ({ words }) => words.map(({ id }) => id).join()).values(),
      ([first]) => first,
    );
  }
  return best(sentence, Math.max(count, BEAM), true).slice(0, count);
}

/** `own` are the realisations of each member. */
function realise(bag: Bag, own: readonly Realisation[][], generator: Generator, beam: number, isSentence: boolean) {
  const { ngrams, judge, weights } = generator;
  const parts: Part[] = [];
  own.forEach((realisations, index) => {
    for (const it of realisations) {
      const daughters = it.head ? [{ member: it.bag, word: it.head }] : [];
      parts.push(partOf(1 << index, undefined, [it], it.words, daughters, it.score, ngrams));
    }
  });
  for (const piece of bag.pieces) {
    const score = weigh(piece.features, weights);
    for (const inner of fillings(piece, own)) parts.push(filled(bag, piece, score, inner, generator));
  }
  const size = Math.max(1, bag.members.length);
  const arrangements = arrange(parts, { size, precedence: bag.precedence, beam, isSentence }, ngrams, weights);
  const weight = bag.features ? weigh(bag.features, weights) : 0;
  return arrangements.map(({ options, precedence, jumps, total, ngramScore }) => {
    const daughters: Daughter[] = [];
    const words: TargetWord[] = [];
    for (const part of options) {
      daughters.push(...part.daughters);
      words.push(...part.words);
    }
    const judged = daughters.length > 1 ? judge(daughters) : undefined;
    const head = (daughters.find(({ member }) => member.relation === HEAD) ?? daughters.at(0))?.word;
    const rank = total + weight + (judged ? weigh(judged, weights) : 0);
    const features = [{ precedence, jumps }, judged ?? {}, bag.features ?? {}];
    return { bag, parts: options, words, head, features, score: rank - weights.ngrams * ngramScore, rank };
  });
}

/** The best realisation in each slot, and then the runners-up in one slot at a time. */
function fillings({ items }: Piece, own: readonly Realisation[][]): Realisation[][] {
  const slots = items.filter((item) => typeof item === 'number');
  const best = slots.map((member) => own[member][0]);
  const found = [best];
  slots.forEach((member, slot) => {
    for (const rival of own[member].slice(1, TRIED_IN_SLOT)) found.push(best.with(slot, rival));
  });
  return found;
}

function filled(bag: Bag, piece: Piece, own: number, inner: readonly Realisation[], generator: Generator): Part {
  const words: TargetWord[] = [];
  const daughters: Daughter[] = [];
  let score = own;
  let slot = 0;
  for (const item of piece.items) {
    if (typeof item === 'number') {
      const filler = inner[slot++];
      words.push(...filler.words);
      if (filler.head) daughters.push({ member: filler.bag, word: filler.head });
      score += filler.score;
    } else {
      words.push(item);
      if (item.heads !== undefined) daughters.push({ member: bag.members[item.heads] ?? bag, word: item });
      score += generator.weights.words;
    }
  }
  return partOf(piece.covers, piece, inner, words, daughters, score, generator.ngrams);
}

function partOf(
  covers: number,
  piece: Piece | undefined,
  inner: readonly Realisation[],
  words: readonly TargetWord[],
  daughters: readonly Daughter[],
  score: number,
  ngrams: NgramScorer,
): Part {
  const ids = words.map(({ id }) => id);
  const opening = Math.min(ids.length, NGRAM_ORDER - 1);
  const openingScore = ngrams.run(NgramScorer.NO_HISTORY, ids, 0, opening);
  const restScore = ngrams.run(ngrams.state, ids, opening);
  return { covers, piece, inner, words, daughters, score, ids, opening, openingScore, restScore, state: ngrams.state };
}
