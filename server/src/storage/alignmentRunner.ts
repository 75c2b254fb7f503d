import { setImmediate } from 'node:timers/promises';
import type { Corpus } from '../alignment/corpus.ts';
import type { Dictionary } from '../alignment/dictionaries/dictionary.ts';
import { runShard } from '../alignment/words/shards.ts';
import { type Alignment, alignCorpus } from '../alignment/words/training.ts';
import { withWorkers } from './workerPool.ts';

/** How a caller follows and stops a long job. */
export interface Job {
  /** Hears how much is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
  readonly signal?: AbortSignal;
}

/** A smaller corpus is aligned before workers would have started. */
const LEAST_TOKENS_FOR_WORKERS = 50_000;

/** Trains on every core, and gives the same links however many there are. */
export function trainAligner(corpus: Corpus, priors: readonly Dictionary[], job: Job = {}): Promise<Alignment> {
  const { onProgress, signal } = job;
  if (corpus.source.tokens.length < LEAST_TOKENS_FOR_WORKERS) {
    return alignCorpus(corpus, priors, { run: (shard) => setImmediate(shard, { signal }).then(runShard), onProgress });
  }
  return withWorkers(
    (run) => alignCorpus(corpus, priors, { run: (shard) => run('alignShard', shard), onProgress }),
    signal,
  );
}
