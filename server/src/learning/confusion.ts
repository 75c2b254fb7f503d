/** How yes-or-no decisions fell. The counts may be expected values, and so fractional. */
export interface Confusion {
  readonly truePositives: number;
  readonly falsePositives: number;
  readonly trueNegatives: number;
  readonly falseNegatives: number;
}

/** A share with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export const MEASURES = ['accuracy', 'precision', 'recall', 'f'] as const;
export type Measure = (typeof MEASURES)[number];

export const Z_95 = 1.959963984540054;

export function confusionOf<Item>(
  items: Iterable<Item>,
  isPositive: (item: Item) => boolean,
  seemsPositive: (item: Item) => boolean,
): Confusion {
  const cells = [0, 0, 0, 0];
  for (const item of items) cells[2 * Number(isPositive(item)) + Number(seemsPositive(item))]++;
  const [trueNegatives, falsePositives, falseNegatives, truePositives] = cells;
  return { truePositives, falsePositives, trueNegatives, falseNegatives };
}

/** Wilson's score interval. With no trials the share counts as 0, and could be anything. */
export function proportion(successes: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const centre = (successes + Z_95 ** 2 / 2) / (trials + Z_95 ** 2);
  const reach = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4)) / (trials + Z_95 ** 2);
  return { value: successes / trials, low: Math.max(centre - reach, 0), high: Math.min(centre + reach, 1) };
}

export function measuresOf(confusion: Confusion): Record<Measure, Estimate> {
  const { truePositives, falsePositives, trueNegatives, falseNegatives } = confusion;
  const errors = falsePositives + falseNegatives;
  // F is no proportion, but rises with one: the share of hits among hits and errors.
  const hits = proportion(truePositives, truePositives + errors);
  const toF = (share: number) => (2 * share) / (1 + share);
  return {
    accuracy: proportion(truePositives + trueNegatives, truePositives + trueNegatives + errors),
    precision: proportion(truePositives, truePositives + falsePositives),
    recall: proportion(truePositives, truePositives + falseNegatives),
    f: { value: toF(hits.value), low: toF(hits.low), high: toF(hits.high) },
  };
}

/** Cohen's kappa of two judges; undefined where chance alone would make them agree throughout. */
export function kappa({ truePositives, falsePositives, trueNegatives, falseNegatives }: Confusion): number | undefined {
  const room =
    (truePositives + falsePositives) * (falsePositives + trueNegatives) +
    (truePositives + falseNegatives) * (falseNegatives + trueNegatives);
  return room === 0 ? undefined : (2 * (truePositives * trueNegatives - falsePositives * falseNegatives)) / room;
}
