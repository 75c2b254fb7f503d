// What a study runs in worker threads.
import { STUDY_TASKS, type Workers } from '../../studies/classification/tasks.ts';
import { annotateForms, annotateWithTagger } from '../../studies/corpus/annotation.ts';
import type { Annotation } from '../../studies/corpus/corpus.ts';
import type { TokenRules } from '../../text/tokenRules.ts';
import { bundledLanguages, loadTagger } from '../models/grammarModels.ts';

export const tokenRulesOf = (language: string): TokenRules | undefined =>
  bundledLanguages().includes(language) ? loadTagger(language).tokenRules : undefined;

const annotate = (batch: { segments: string[]; language: string; isTagged: boolean }): Annotation =>
  batch.isTagged
    ? annotateWithTagger(batch.segments, loadTagger(batch.language))
    : annotateForms(batch.segments, tokenRulesOf(batch.language));

const STEPS = { ...STUDY_TASKS, annotate };

export type Threads = Workers<typeof STEPS>;

export const runStep = ({ name, input }: { name: keyof typeof STEPS; input: unknown }): unknown =>
  STEPS[name](input as never);
