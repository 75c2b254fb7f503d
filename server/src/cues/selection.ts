import { partitionPoint } from '../collections/partitionPoint.ts';
import { upperTail } from '../learning/statistics.ts';
import type { Sensitivity } from '../protocol/findings.ts';
import { CATALOGUE } from './catalogue.ts';
import type { Figures } from './figures.ts';
import type { Rule } from './rule.ts';

/** An instance of a rule, placed among the words of its file. */
export interface Placed {
  readonly position: number;
  readonly weight: number;
}

export interface Surroundings {
  readonly words: number;
  readonly sensitivity: Sensitivity;
  /** The log-odds that the passage around a position is translated, judged by its own words alone. */
  passageOdds(position: number): number;
}

export interface Choice<Instance> {
  readonly instance: Instance;
  readonly figures: Figures;
  /** Per million words, where the rule fired on its rate. */
  readonly rateHere: number | undefined;
}

/** A passage reaches this many words to each side. */
export const PASSAGE_REACH = 150;

// A rate needs more words than a passage has.
const RATE_REACH = 500;

// Per million words. Native writers use such a word every few pages, so only its repetition is worth a look.
const EVERYDAY_RATE = 300;

export const LIMITS = {
  low: { leastOdds: 2.5, chance: 0.01, mostInPassage: 1 },
  normal: { leastOdds: 1, chance: 0.05, mostInPassage: 2 },
  high: { leastOdds: -0.5, chance: 0.15, mostInPassage: 4 },
};

/** Chooses which of one rule's instances, given in file order, are worth a reviser's time. */
export function choose<Instance extends Placed>(
  rule: Rule,
  figures: Figures,
  instances: readonly Instance[],
  surroundings: Surroundings,
): Choice<Instance>[] {
  const { words, sensitivity, passageOdds } = surroundings;
  const isEveryday = rule.words !== undefined && figures.original >= EVERYDAY_RATE;
  const firing = isEveryday ? 'rate' : CATALOGUE[rule.cue].firing;
  if (firing === 'always') return instances.map((instance) => ({ instance, figures, rateHere: undefined }));

  const { leastOdds, chance, mostInPassage } = LIMITS[sensitivity];
  const excessRate = (count: number, among: number): number | undefined => {
    const expected = (among * Math.max(figures.original, 1)) / 1e6;
    const isExcess = count > Math.max(expected, 1) && upperTail(count, expected, figures.dispersion) < chance;
    return isExcess ? (1e6 * count) / among : undefined;
  };
  // Pooling over the file lets a rate show in short segments, whose neighbours say little about them.
  const fileRate = firing === 'rate' ? excessRate(instances.length, words) : undefined;

  const countBefore = (position: number) => partitionPoint(instances.length, (i) => instances[i].position < position);

  const choices: Choice<Instance>[] = [];
  instances.forEach((instance, i) => {
    const { position, weight } = instance;
    if (!isAmongWorst(instances, i, mostInPassage)) return;
    if (passageOdds(position) + Math.log(Math.max(figures.lift, 1) * weight) < leastOdds) return;
    if (firing === 'passage') {
      choices.push({ instance, figures, rateHere: undefined });
      return;
    }
    const [from, to] = around(position, RATE_REACH, words);
    const count = countBefore(to + 1) - countBefore(from);
    const rateHere = excessRate(count, to - from) ?? fileRate;
    if (rateHere !== undefined) choices.push({ instance, figures, rateHere });
  });
  return choices;
}

/** The positions within reach; near an end of the file, the stretch moves inwards and keeps its length. */
export function around(position: number, reach: number, words: number): [from: number, to: number] {
  const from = Math.max(0, Math.min(position - reach, words - 2 * reach));
  return [from, Math.min(words, from + 2 * reach)];
}

/** Of equally bad instances, the later ones are the worse: repetition is what the reader notices. */
function isAmongWorst(instances: readonly Placed[], index: number, most: number): boolean {
  const { position, weight } = instances[index];
  let worse = 0;
  for (let i = index + 1; worse < most && instances[i]?.position <= position + PASSAGE_REACH; i++) {
    if (instances[i].weight >= weight) worse++;
  }
  for (let i = index - 1; worse < most && i >= 0 && instances[i].position >= position - PASSAGE_REACH; i--) {
    if (instances[i].weight > weight) worse++;
  }
  return worse < most;
}
