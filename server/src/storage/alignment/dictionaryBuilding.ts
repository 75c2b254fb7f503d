import { createWordAligner } from '../../alignment/aligner.ts';
import { onBothSides, type Sides } from '../../alignment/corpus.ts';
import { type Dictionary, dictionaryOf } from '../../alignment/dictionaries/dictionary.ts';
import { orient } from '../../alignment/dictionaries/direction.ts';
import { tokenDictionary } from '../../alignment/dictionaries/tokenDictionary.ts';
import { prepareCorpus, type Skipped, withExpressions } from '../../alignment/preparation.ts';
import type { Unit } from '../../alignment/unitNames.ts';
import { alignCorpus } from '../../alignment/words/training.ts';
import { InputError } from '../../text/inputError.ts';
import { bundledPriors, loadSplitter, splittersFor } from './aligners.ts';
import { type Job, pause, withRunner } from './alignmentRunner.ts';
import { type Bitext, describeSkippedPairs } from './bitexts.ts';

export interface LearningOptions {
  readonly units?: Sides<Unit>;
  /** The text between spaces is the tokens. */
  readonly tokenized?: boolean;
  /** False to learn without the bundled dictionary of the languages. */
  readonly bundled?: boolean;
  readonly priors?: readonly Dictionary[];
}

type Texts = Pick<Bitext, 'languages' | 'pairs'>;

export interface Built {
  readonly dictionary: Dictionary;
  readonly skipped: Skipped;
}

/** Trains the aligner on texts, and aligns them. */
export async function learnFrom({ languages, pairs }: Texts, options: LearningOptions, job: Job = {}) {
  const kinds = onBothSides((name) => ({ language: languages[name], unit: options.units?.[name] ?? 'form' }));
  const splitters = onBothSides((name) => loadSplitter(kinds[name], options.tokenized));
  const priors = [
    ...(options.priors ?? []).map((prior) => orient(prior, languages)),
    ...(options.bundled === false ? [] : bundledPriors(kinds)),
  ];
  const prepared = await prepareCorpus(pairs(), kinds, options.tokenized ? undefined : splitters, () => pause(job, 0));
  const corpus = withExpressions(prepared.corpus);
  const alignment = await withRunner(corpus.source.tokens.length, job, (runner) => alignCorpus(corpus, priors, runner));
  return { corpus, skipped: prepared.skipped, priors, alignment };
}

/** Priors guide the links, but the dictionary counts only those of the texts. */
export async function buildDictionary(texts: Texts, options: LearningOptions, job?: Job): Promise<Built> {
  const { corpus, skipped, alignment } = await learnFrom(texts, options, job);
  if (corpus.source.tokens.length === 0) throw nothingToLearn(skipped);
  return { dictionary: dictionaryOf('probabilistic', corpus, alignment.counts()), skipped };
}

/** Chunks texts with a dictionary, in its units, and counts the words that come out one to one. */
export async function buildTokenDictionary(
  { languages, pairs }: Texts,
  using: Dictionary,
  { tokenized, infers = true }: { tokenized?: boolean; infers?: boolean },
  job: Job = {},
): Promise<Built> {
  const oriented = orient(using, languages);
  const kinds = onBothSides((name) => ({
    language: oriented[name].language ?? languages[name],
    unit: oriented[name].unit,
  }));
  const splitters = splittersFor(oriented, languages, tokenized);
  const { corpus, skipped } = await prepareCorpus(pairs(), kinds, splitters, () => pause(job, 0));
  if (corpus.source.tokens.length === 0) throw nothingToLearn(skipped);
  const dictionary = await tokenDictionary(corpus, createWordAligner([oriented]), infers, (done) => pause(job, done));
  return { dictionary, skipped };
}

export const nothingToLearn = (skipped: Skipped): InputError =>
  new InputError(['There is no pair of a source and its translation.', ...describeSkippedPairs(skipped)].join('\n'));
