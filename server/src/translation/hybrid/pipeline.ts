// What METIS-II and PaCo-MT share: analysis, then transfer into a bag of bags, then generation.

import type { Link } from '../../alignment/words/grid.ts';
import type { Analysis } from '../../grammar/tree.ts';
import { type NgramModel, trainLanguageModel } from '../../learning/languageModel.ts';
import type { Candidate } from '../engine.ts';
import { type Bag, type Features, weigh } from './bag.ts';
import { explain } from './explanation.ts';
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
