import { sumOf } from '../../learning/statistics.ts';
import type { Study } from '../../protocol/study.ts';
import type { Workers } from '../../studies/classification/tasks.ts';
import { annotateTreebank, joinAnnotations } from '../../studies/corpus/annotation.ts';
import { assembleCorpus } from '../../studies/corpus/assembly.ts';
import type { CorpusText, Side } from '../../studies/corpus/corpus.ts';
import { textsToStudy } from '../../studies/experiments.ts';
import type { Lab } from '../../studies/lab.ts';
import { InputError } from '../../text/inputError.ts';
import { type Tokens, tokenise } from '../../text/tokens.ts';
import { bundledLanguages } from '../models/grammarModels.ts';
import { loadLanguageData } from '../models/library.ts';
import { WORKER_COUNT, withWorkers } from '../workers/workerPool.ts';
import { languagesOf, readCorpusTexts } from './corpusTexts.ts';
import { type RunStep, runStep, tokenRulesOf } from './steps.ts';

/** A study, with the folder that its paths start from. */
export interface PlacedStudy {
  readonly study: Study;
  readonly folder: string;
}

export interface Listener {
  readonly warn: Lab['warn'];
  readonly steps: Lab['steps'];
}

/** A smaller corpus is studied before workers would have started. */
const LEAST_CHARACTERS_FOR_WORKERS = 200_000;
const BATCH_CHARACTERS = 2_000_000;

/** Reads and annotates the corpus, and gives `work` a lab whose threads end with it. */
export function withLab<Result>(
  { study, folder }: PlacedStudy,
  { needsTags, ...listener }: Listener & { readonly needsTags: boolean },
  work: (lab: Lab) => Result | Promise<Result>,
): Promise<Result> {
  const texts = readCorpusTexts(study, folder, listener.warn);
  if (texts.length === 0) throw new InputError(`The corpus has no text in ${languagesOf(study).join(' and ')}.`);
  const characters = sumOf(texts, ({ sides }) => sumOf(sides, (side) => sumOf(side, ({ text }) => text.length)));

  return withWorkers(async (runTask) => {
    const isSmall = characters < LEAST_CHARACTERS_FOR_WORKERS;
    const run = (async (name, input) =>
      isSmall ? runStep({ name, input }) : runTask('studyStep', { name, input })) as RunStep;
    const step = listener.steps(characters);
    const sides: Side[] = [];
    for (const [index, language] of languagesOf(study).entries()) {
      const isKnown = bundledLanguages().includes(language);
      if (needsTags && !isKnown && !texts[0].treebank) {
        listener.warn(
          `There is no tagger for “${language}”, so only word forms are studied. Texts in CoNLL-U give all.`,
        );
      }
      const size = Math.min(characters / WORKER_COUNT / 2, BATCH_CHARACTERS);
      const annotate = (segments: string[]) =>
        run('annotate', { segments, language, isTagged: needsTags && isKnown }).finally(() =>
          step(sumOf(segments, ({ length }) => length)),
        );
      const batches = texts[0].treebank
        ? [annotateTreebank(texts.flatMap(({ treebank = [] }) => treebank))]
        : await Promise.all(batchesOf(texts, index, size).map(annotate));
      sides.push({
        ...joinAnnotations(batches),
        language,
        tokenise: texts[0].treebank ? betweenSpaces : (segment) => tokenise(segment, tokenRulesOf(language)),
        derivedAdverbs: (isKnown && loadLanguageData(language).cues.classes.derivedAdverb) || [],
      });
    }
    const corpus = assembleCorpus(texts, sides);
    const workers = { count: isSmall ? 1 : WORKER_COUNT, run: run as Workers['run'] };
    const seed = study.seed ?? 1;
    return work({ ...listener, study, seed, corpus, workers, texts: textsToStudy(corpus, study, listener.warn) });
  });
}

function batchesOf(texts: readonly CorpusText[], side: number, size: number): string[][] {
  const batches: string[][] = [];
  let room = 0;
  for (const { sides } of texts) {
    for (const { text } of sides[side]) {
      if (room <= 0) {
        batches.push([]);
        room = size;
      }
      batches[batches.length - 1].push(text);
      room -= text.length;
    }
  }
  return batches;
}

function betweenSpaces(segment: string): Tokens {
  const tokens = [...segment.matchAll(/[^ ]+/g)];
  return { starts: tokens.map(({ index }) => index), ends: tokens.map((token) => token.index + token[0].length) };
}
