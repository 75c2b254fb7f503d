// What a study runs in worker threads.
import { STUDY_TASKS, type Workers } from '../../studies/classification/tasks.ts';
import { annotateForms, annotateWithTagger } from '../../studies/corpus/annotation.ts';
import type { Annotation } from '../../studies/corpus/corpus.ts';
import { loadTagger, tokenRulesOf } from '../models/grammarModels.ts';

const annotate = (batch: { segments: string[]; language: string; isTagged: boolean }): Annotation =>
  batch.isTagged
    ? annotateWithTagger(batch.segments, loadTagger(batch.language))
    : annotateForms(batch.segments, tokenRulesOf(batch.language));

const STEPS = { ...STUDY_TASKS, annotate, start: (_: null) => {} };

export type Threads = Workers<typeof STEPS>;

export const runStep = ({ name, input }: { name: keyof typeof STEPS; input: unknown }): unknown =>
  STEPS[name](input as never);

export const THIS_THREAD = { count: 1, run: async (name, input) => runStep({ name, input }) } as Threads;
