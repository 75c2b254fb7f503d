import type { WordClasses } from '../cues/patterns/pattern.ts';
import type { Inflector } from '../grammar/inflector.ts';
import type { Tagger } from '../grammar/tagger.ts';
import type { NgramModel } from '../learning/languageModel.ts';
import { createFluency, type Fluency } from './fluency.ts';
import { type Agreer, createAgreer } from './rewriting/agreement.ts';
import { createJoiner, type Joiner, type JoiningData } from './rewriting/joining.ts';
import type { Rewrites } from './rewriting/rewriter.ts';

/** The contents of a language's rewrites.json. */
export interface RewriteData {
  readonly joining: JoiningData;
  /** The words that negate. */
  readonly negations: readonly string[];
  /** Added to those of cues.json. */
  readonly classes: WordClasses;
  readonly rewrites: Rewrites;
}

export interface WordingResources extends RewriteData {
  readonly inflector: Inflector;
  readonly fluency: NgramModel;
}

/** What it takes to put words into a sentence of one language. */
export interface Phrasebook extends Pick<WordingResources, 'negations' | 'inflector'> {
  readonly tagger: Tagger;
  readonly joiner: Joiner;
  readonly fluency: Fluency;
  readonly agree: Agreer;
}

export function createPhrasebook(resources: WordingResources, tagger: Tagger): Phrasebook {
  const { negations, inflector } = resources;
  const fluency = createFluency(resources.fluency);
  return {
    tagger,
    negations,
    inflector,
    fluency,
    joiner: createJoiner(resources.joining),
    agree: createAgreer(inflector, fluency),
  };
}
