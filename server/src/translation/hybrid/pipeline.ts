// What METIS-II and PaCo-MT share: analysis, then transfer into a bag of bags, then generation.
import type { Link } from '../../alignment/words/grid.ts';
import type { Analysis, Tree } from '../../grammar/tree.ts';
import { type NgramModel, trainLanguageModel } from '../../learning/languageModel.ts';
import type { ExplainedNode, Explanation } from '../../protocol/translation.ts';
import type { Candidate } from '../engine.ts';
import { type Bag, type Features, type Piece, weigh } from './bag.ts';
import { type Generator, generate, NGRAM_ORDER, type Realisation } from './generation.ts';

export interface Transferred extends Analysis {
  readonly bag: Bag;
}

export interface HybridCandidate extends Candidate {
  readonly features: Features;
}

export const trainNgrams = (sentences: readonly (readonly number[])[]): NgramModel =>
  trainLanguageModel(sentences, { order: NGRAM_ORDER });

export function candidatesOf(transferred: Transferred, generator: Generator, count: number): HybridCandidate[] {
  const { ngrams, weights } = generator;
  return generate(transferred.bag, generator, count).map((realisation) => {
    const { words } = realisation;
    const features = { ngrams: ngrams.sentence(words.map(({ id }) => id)), words: words.length };
    addFeatures(realisation, features);
    return {
      words: words.map(({ form }) => form),
      links: words.flatMap(({ sources }, place) => sources.map((source): Link => [source, place])),
      features,
      score: weigh(features, weights) / weights.ngrams,
      explain: () => explain(transferred, realisation, features, weights),
    };
  });
}

function addFeatures({ features, parts }: Realisation, sums: Record<string, number>): void {
  for (const own of [...features, ...parts.map(({ piece }) => piece?.features)]) {
    for (const name in own) sums[name] = (sums[name] ?? 0) + own[name];
  }
  for (const { inner } of parts) for (const realisation of inner) addFeatures(realisation, sums);
}

function explain(source: Analysis, realisation: Realisation, features: Features, weights: Features): Explanation {
  const within = (it: Realisation): Realisation[] => [it, ...it.parts.flatMap(({ inner }) => inner.flatMap(within))];
  const used = within(realisation);
  return {
    tree: explainTree(source.tree, source),
    bags: explainBag(realisation),
    entries: used.flatMap(({ parts }) => parts.flatMap(({ piece }) => piece?.entry() ?? [])),
    rules: used.flatMap(({ bag }) => bag.rules?.() ?? []),
    scores: Object.fromEntries(
      Object.entries(features).map(([name, value]) => [name, (value * weights[name]) / weights.ngrams]),
    ),
  };
}

export const textOf = ({ from, to }: Tree, { sentence }: Analysis): string =>
  sentence.text.slice(sentence.starts[from], sentence.ends[to - 1]);

const explainTree = (tree: Tree, analysis: Analysis): ExplainedNode => ({
  label: `${tree.relation} ${tree.category}`.trim(),
  text: textOf(tree, analysis),
  children: tree.daughters.map((daughter) => explainTree(daughter, analysis)),
});

const SHOWN_ALTERNATIVES = 4;

function explainBag({ bag, parts, words }: Realisation): ExplainedNode {
  const explainPiece = (piece: Piece, inner: readonly Realisation[]): ExplainedNode => {
    const rivals = bag.pieces.filter(({ covers }) => covers === piece.covers);
    const targets = new Set([piece, ...rivals].map((it) => it.entry().target));
    const labels = bag.members.filter((_, i) => piece.covers & (1 << i)).map(({ relation }) => relation);
    return {
      label: labels.join(' + ') || bag.label,
      text: [...targets].slice(0, SHOWN_ALTERNATIVES).join(' | '),
      weight: piece.entry().weight,
      children: inner.map(explainBag),
    };
  };
  const children = parts.map(({ piece, inner }) => (piece ? explainPiece(piece, inner) : explainBag(inner[0])));
  return bag.members.length === 0
    ? children[0]
    : { label: bag.label, text: words.map(({ form }) => form).join(' '), children };
}

/** An entry's side as the user sees it. */
export const NOTHING = '∅';
