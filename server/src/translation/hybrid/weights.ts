import type { Material, Sentence } from '../engine.ts';
import { type Lister, tuneWeights } from '../tuning.ts';
import type { Features } from './bag.ts';
import type { HybridCandidate } from './pipeline.ts';

export type WeightedDecoder = (sentence: Sentence, count: number, weights: Features) => HybridCandidate[];

const CANDIDATES_TO_TUNE_ON = 40;
const MOST_TUNING_PAIRS = 1000;

/** Tunes named weights, if there are pairs to tune on. */
export function tuned(
  first: Features,
  { tuning }: Material,
  openDecoder: () => WeightedDecoder,
  onProgress: (done: number) => void,
): { weights: Features; report: string } {
  const names = Object.keys(first);
  const named = (weights: readonly number[]) => Object.fromEntries(names.map((name, i) => [name, weights[i]]));
  const listed = ({ words, features }: HybridCandidate) => ({ words, features: names.map((it) => features[it] ?? 0) });
  const lister = (): Lister => {
    const decode = openDecoder();
    return (tried) => (source) => decode(source, CANDIDATES_TO_TUNE_ON, named(tried)).map(listed);
  };
  const { weights, report } = tuneWeights(tuning.slice(0, MOST_TUNING_PAIRS), Object.values(first), lister, onProgress);
  return { weights: named(weights), report };
}
