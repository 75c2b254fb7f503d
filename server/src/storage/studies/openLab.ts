import { textsToStudy } from '../../studies/corpus/selection.ts';
import type { Lab, Listener } from '../../studies/lab.ts';
import { InputError } from '../../text/inputError.ts';
import { WORKER_COUNT, withWorkers } from '../workers/workerPool.ts';
import { annotateCorpus, charactersIn } from './annotateCorpus.ts';
import { languagesOf } from './corpusLanguages.ts';
import { readCorpusTexts } from './corpusTexts.ts';
import { THIS_THREAD, type Threads } from './steps.ts';
import type { PlacedStudy } from './studyFile.ts';

/** A smaller corpus is studied before workers would have started. */
const LEAST_CHARACTERS_FOR_WORKERS = 200_000;

/** Reads and annotates the corpus, and gives `work` a lab whose threads end with it. */
export function withLab<Result>(
  { study, folder }: PlacedStudy,
  { needsTags, ...listener }: Listener & { readonly needsTags: boolean },
  work: (lab: Lab) => Result | Promise<Result>,
): Promise<Result> {
  const languages = languagesOf(study);
  const texts = readCorpusTexts(study, folder, listener.warn);
  if (texts.length === 0) throw new InputError(`The corpus has no text in “${languages.join('” and “')}”.`);
  return withWorkers(async (runTask) => {
    const pooled = { count: WORKER_COUNT, run: (name, input) => runTask('studyStep', { name, input }) } as Threads;
    const threads = charactersIn(texts) < LEAST_CHARACTERS_FOR_WORKERS ? THIS_THREAD : pooled;
    const corpus = await annotateCorpus(texts, { languages, needsTags, threads }, listener);
    // Any threads that have not yet worked start while this one checks the corpus.
    if (threads === pooled) for (let i = 0; i < threads.count; i++) threads.run('start', null).catch(() => {});
    const seed = study.seed ?? 1;
    return work({
      ...listener,
      study,
      seed,
      corpus,
      workers: threads,
      texts: textsToStudy(corpus, study, listener.warn),
    });
  });
}
