import type { WordClasses } from '../cues/patterns/pattern.ts';
import type { Inflector } from '../grammar/inflector.ts';
import type { Paradigm } from '../grammar/paradigm.ts';
import type { Tagger } from '../grammar/tagger.ts';
import type { NgramModel } from '../learning/languageModel.ts';
import { createFluency, type Fluency } from './fluency.ts';
import { createAgreer } from './rewriting/agreement.ts';
import { createJoiner, type Joiner, type JoiningData } from './rewriting/joining.ts';
import { createRewriter, type Grammar, type Rewriter, type Rewrites } from './rewriting/rewriter.ts';
import { createSpeller } from './rewriting/wordForms.ts';

/** The contents of a language's rewrites.json. */
export interface RewriteData {
  readonly joining: JoiningData;
  /** The words that negate. */
  readonly negations: readonly string[];
  /** Words such as "very", which go with an adverb but not with a phrase. */
  readonly degrees: readonly string[];
  /** Words such as "another" and "ours", with spaces between them. In their sentence, a possessive makes a point. */
  readonly contrasts: string;
  /** Added to those of cues.json. Each has spaces between its members. */
  readonly classes: Readonly<Record<string, string>>;
  /** Right wherever they match, and so offered as quick fixes. */
  readonly fixes: Rewrites;
  /** Right in most places, and so offered as alternatives. */
  readonly advice: Rewrites;
  /** Patterns whose marked words get neither, nor the fix of a bundled calque. */
  readonly exceptions: readonly string[];
  /** Wordings of so many senses that neither a shared translation nor a cue's list is reason to show them unasked. */
  readonly ambiguous: readonly string[];
  /** The forms that the inflector lacks or gets wrong, of the verbs that rewrites often put in. */
  readonly verbs: Readonly<Record<string, Paradigm>>;
}

export interface WordingResources extends RewriteData {
  readonly inflector: Inflector;
  readonly fluency: NgramModel;
}

/** What it takes to put words into a sentence of one language. */
export interface Phrasebook
  extends Grammar,
    Pick<WordingResources, 'negations' | 'degrees' | 'ambiguous' | 'inflector'> {
  readonly contrasts: ReadonlySet<string>;
  readonly tagger: Tagger;
  readonly joiner: Joiner;
  readonly fluency: Fluency;
  readonly fixes: Rewriter;
  readonly advice: Rewriter;
}

export function createPhrasebook(resources: WordingResources, tagger: Tagger, cueClasses: WordClasses): Phrasebook {
  const { negations, degrees, ambiguous, inflector, exceptions } = resources;
  const fluency = createFluency(resources.fluency);
  const classes = Object.entries(resources.classes).map(([name, members]) => [name, members.split(' ')]);
  const grammar = {
    classes: { ...cueClasses, ...Object.fromEntries(classes) },
    tags: tagger.tags,
    agree: createAgreer(createSpeller(inflector, resources.verbs), inflector, tagger, fluency),
  };
  // Patterns take a while to compile, and the command line seldom asks for advice.
  const rewriterOf = (rewrites: Rewrites): Rewriter => {
    let rewriter: Rewriter | undefined;
    return (place) => {
      rewriter ??= createRewriter(rewrites, grammar, exceptions);
      return rewriter(place);
    };
  };
  return {
    ...grammar,
    tagger,
    negations,
    degrees,
    contrasts: new Set(resources.contrasts.split(' ')),
    ambiguous,
    inflector,
    fluency,
    joiner: createJoiner(resources.joining),
    fixes: rewriterOf(resources.fixes),
    advice: rewriterOf(resources.advice),
  };
}
