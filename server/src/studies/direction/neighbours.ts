import { logistic, logit } from '../../learning/statistics.ts';

/** Chances that a unit's direction differs from that of the unit before it: from long documents to no order at all. */
const SWITCH_RATES = [0.002, 0.005, 0.02, 0.05, 0.1, 0.2, 0.5];
/** No one sentence is surer than this, in log-odds. */
const SUREST = 4;

/**
 * One sentence says little, but a memory holds its documents in runs. Takes each unit's own log-odds that its source
 * is the original, and gives the probability once its neighbours are heard: a two-state hidden Markov model, with the
 * rate of switches that explains this memory best.
 */
export function inTheLightOfNeighbours(logOdds: readonly number[]): number[] {
  const own = logOdds.map((odds) => Math.max(-SUREST, Math.min(odds, SUREST)));
  const forwards = SWITCH_RATES.map((rate) => ({ rate, ...hear(own, rate) }));
  const { rate, heard: before } = forwards.reduce((best, it) => (it.logLikelihood > best.logLikelihood ? it : best));
  const after = hear(own.toReversed(), rate).heard.reverse();
  return own.map((odds, i) => logistic(before[i] + odds + after[i]));
}

/** For each unit, the log-odds that those before it give. */
function hear(own: readonly number[], rate: number) {
  let expected = 0.5;
  let logLikelihood = 0;
  const heard = own.map((odds) => {
    const prior = logit(expected);
    logLikelihood += Math.log(expected * Math.exp(odds) + 1 - expected);
    expected = rate + (1 - 2 * rate) * logistic(prior + odds);
    return prior;
  });
  return { heard, logLikelihood };
}
