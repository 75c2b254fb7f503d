import { type GuessShard, runGuess } from './guesses.ts';
import { type RoundShard, runRound } from './round.ts';

/** A piece of work that any thread can do. Its large arrays are shared, so it is cheap to send. */
export type Shard = GuessShard | RoundShard;
export type ShardResult = Float64Array | Uint32Array;

export const runShard = (shard: Shard): ShardResult => (shard.kind === 'guess' ? runGuess(shard) : runRound(shard));

/** How a long job is run. To cancel it, make `run` reject. */
export interface Runner {
  /** Calls `runShard`, here or in another thread. It may be given many shards at once. */
  readonly run: (shard: Shard) => Promise<ShardResult>;
  /** Hears how much of the job is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

export const IN_THIS_THREAD: Runner = { run: async (shard) => runShard(shard) };

/** Cuts the items from 0 up to `count` into ranges that each cost about `budget`. */
export function rangesOf(count: number, costOf: (item: number) => number, budget: number) {
  const ranges: { from: number; to: number }[] = [];
  for (let from = 0, to = 0; from < count; from = to) {
    for (let cost = 0; to < count && cost < budget; to++) cost += costOf(to);
    ranges.push({ from, to });
  }
  return ranges;
}
