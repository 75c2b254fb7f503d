import { logistic } from '../../learning/statistics.ts';

/** The chance that a unit's direction differs from that of the unit before it. */
const SWITCH = 0.005;
/** No one sentence is surer than this, in log-odds. */
const SUREST = 4;

/**
 * One sentence says little, but a memory holds its documents in runs. Takes each unit's own log-odds that its source
 * is the original, and gives the probability once its neighbours are heard: a two-state hidden Markov model.
 */
export function inTheLightOfNeighbours(logOdds: readonly number[]): number[] {
  const own = logOdds.map((odds) => Math.max(-SUREST, Math.min(odds, SUREST)));
  const heardFrom = (sequence: readonly number[]): number[] => {
    let carried = 0;
    return sequence.map((odds) => {
      const heard = carried;
      const next = SWITCH + (1 - 2 * SWITCH) * logistic(heard + odds);
      carried = Math.log(next / (1 - next));
      return heard;
    });
  };
  const [before, after] = [heardFrom(own), heardFrom(own.toReversed()).reverse()];
  return own.map((odds, i) => logistic(before[i] + odds + after[i]));
}
