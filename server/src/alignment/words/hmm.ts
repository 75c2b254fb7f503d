// A hidden Markov model in which each word of one sentence picks a place in the other, or stays unlinked.
import { MAX_TOKENS } from '../corpus.ts';

/** Jumps of -2 to 3 places have a weight each. Longer ones share one each way, which decays, so a step takes linear time. */
export const JUMP_KINDS = 8;
export const jumpKind = (distance: number): number => Math.max(-3, Math.min(4, distance)) + 3;
const DECAY = 0.75;

/** The words that pick places. */
export interface Walker {
  readonly length: number;
  /** For each word, the weight of staying unlinked, beside a link of lift 1. */
  readonly unlinked: Float64Array;
  /** `JUMP_KINDS` probabilities for each word: of the jump that leads to its place. */
  readonly jumps: Float64Array;
}

// Places are stored from FIRST on, after the start of the sentence, with zeros on either side.
const FIRST = 5;
const START = FIRST - 1;
const newRow = () => new Float64Array(MAX_TOKENS + 2 * FIRST);
const ROWS = { mass: newRow(), future: newRow(), fromLeft: newRow(), fromRight: newRow(), scales: newRow() };

/** Writes the probability of each link. `lifts` and `posteriors` have a row of `places` cells for each word. */
export function inferLinks(walker: Walker, places: number, lifts: Float64Array, posteriors: Float64Array): void {
  const { mass, future, scales } = ROWS;
  const end = FIRST + places;
  mass.fill(0, 0, end + FIRST);
  mass[START] = 1;
  scales[0] = 1;
  for (let word = 0; word < walker.length; word++) stepForward(walker, word, places, lifts, posteriors);

  // A sentence tends to end near the end of the other.
  let total = 0;
  for (let at = end - 1, weight = 1; at >= START; at--, weight *= DECAY) {
    future[at] = weight;
    total += weight * mass[at];
  }
  total *= scales[walker.length];
  for (let at = START; at < end; at++) future[at] /= total;
  mass.fill(0, 0, end + FIRST);
  for (let word = walker.length - 1; word >= 0; word--) stepBack(walker, word, places, lifts, posteriors);
}

/** The decaying sums of `mass` up to and from each place. */
function sumTails(end: number): void {
  const { mass, fromLeft, fromRight } = ROWS;
  let left = 0;
  let right = 0;
  for (let up = START, down = end - 1; up < end; up++, down--) {
    left = left * DECAY + mass[up];
    right = right * DECAY + mass[down];
    fromLeft[up] = left;
    fromRight[down] = right;
  }
  fromRight[end] = fromRight[end + 1] = fromRight[end + 2] = fromRight[end + 3] = 0;
}

function stepForward(walker: Walker, word: number, places: number, lifts: Float64Array, posteriors: Float64Array) {
  const { mass, fromLeft, fromRight, scales } = ROWS;
  const end = FIRST + places;
  const scale = scales[word];
  const { jumps } = walker;
  const kinds = word * JUMP_KINDS;
  const farBack = jumps[kinds] * (1 - DECAY) * scale;
  const back2 = jumps[kinds + 1] * scale;
  const back1 = jumps[kinds + 2] * scale;
  const stay = jumps[kinds + 3] * scale;
  const on1 = jumps[kinds + 4] * scale;
  const on2 = jumps[kinds + 5] * scale;
  const on3 = jumps[kinds + 6] * scale;
  const farOn = jumps[kinds + 7] * (1 - DECAY) * scale;
  const unlinked = walker.unlinked[word] * scale;
  sumTails(end);
  let left3 = 0;
  let left2 = 0;
  let left1 = mass[START];
  let here = mass[FIRST];
  let right1 = mass[FIRST + 1];
  let total = left1 * unlinked;
  mass[START] = total;
  for (let at = FIRST, cell = word * places; at < end; at++, cell++) {
    const right2 = mass[at + 2];
    const near = on3 * left3 + on2 * left2 + on1 * left1 + (stay * here + back1 * right1 + back2 * right2);
    const linked = (near + farOn * fromLeft[at - 4] + farBack * fromRight[at + 3]) * lifts[cell];
    const next = linked + here * unlinked;
    posteriors[cell] = linked;
    mass[at] = next;
    total += next;
    left3 = left2;
    left2 = left1;
    left1 = here;
    here = right1;
    right1 = right2;
  }
  scales[word + 1] = 1 / total;
}

function stepBack(walker: Walker, word: number, places: number, lifts: Float64Array, posteriors: Float64Array) {
  const { mass, future, fromLeft, fromRight, scales } = ROWS;
  const end = FIRST + places;
  const scale = scales[word + 1];
  for (let at = FIRST, cell = word * places; at < end; at++, cell++) {
    const rest = future[at] * scale;
    posteriors[cell] *= rest;
    mass[at] = rest * lifts[cell];
  }
  const { jumps } = walker;
  const kinds = word * JUMP_KINDS;
  const farBack = jumps[kinds] * (1 - DECAY);
  const back2 = jumps[kinds + 1];
  const back1 = jumps[kinds + 2];
  const stay = jumps[kinds + 3];
  const on1 = jumps[kinds + 4];
  const on2 = jumps[kinds + 5];
  const on3 = jumps[kinds + 6];
  const farOn = jumps[kinds + 7] * (1 - DECAY);
  const unlinked = walker.unlinked[word] * scale;
  sumTails(end);
  let left2 = 0;
  let left1 = 0;
  let here = 0;
  let right1 = mass[FIRST];
  let right2 = mass[FIRST + 1];
  for (let at = START; at < end; at++) {
    const right3 = mass[at + 3];
    const near = back2 * left2 + back1 * left1 + stay * here + (on1 * right1 + on2 * right2 + on3 * right3);
    future[at] = near + farOn * fromRight[at + 4] + farBack * fromLeft[at - 3] + future[at] * unlinked;
    left2 = left1;
    left1 = here;
    here = right1;
    right1 = right2;
    right2 = right3;
  }
}
