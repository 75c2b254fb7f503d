import { onBothSides, type Sides } from '../alignment/corpus.ts';
import type { Dictionary } from '../alignment/dictionaries/dictionary.ts';
import { prepareCorpus } from '../alignment/preparation.ts';
import type { Unit } from '../alignment/unitNames.ts';
import { needsTagger } from '../alignment/units.ts';
import { InputError } from '../text/inputError.ts';
import { type Job, trainAligner } from './alignmentRunner.ts';
import type { Bitext } from './bitexts.ts';
import { bundledPriors, loadSplitter, orient } from './dictionaries.ts';

export interface LearningOptions {
  readonly units?: Sides<Unit>;
  /** The text between spaces is the tokens. */
  readonly tokenized?: boolean;
  /** False to learn without the bundled dictionary of the languages. */
  readonly bundled?: boolean;
  readonly priors?: readonly Dictionary[];
}

/** Splits texts into the units wanted. */
export function corpusFrom({ languages, pairs }: Pick<Bitext, 'languages' | 'pairs'>, options: LearningOptions) {
  const kinds = onBothSides((name) => ({ language: languages[name], unit: options.units?.[name] ?? 'form' }));
  if (!options.tokenized) {
    const splitters = onBothSides((name) => loadSplitter(kinds[name]));
    return prepareCorpus(pairs(), kinds, splitters);
  }
  const tagged = [kinds.source.unit, kinds.target.unit].find(needsTagger);
  if (tagged) throw new InputError(`The unit "${tagged}" needs text that is not tokenised.`);
  return prepareCorpus(pairs(), kinds);
}

/** Trains the aligner on texts, and aligns them. */
export async function learnFrom(bitext: Pick<Bitext, 'languages' | 'pairs'>, options: LearningOptions, job?: Job) {
  const { corpus, skipped } = corpusFrom(bitext, options);
  const priors = [
    ...(options.priors ?? []).map((prior) => orient(prior, bitext.languages)),
    ...(options.bundled === false ? [] : bundledPriors(corpus)),
  ];
  return { corpus, skipped, priors, alignment: await trainAligner(corpus, priors, job) };
}
