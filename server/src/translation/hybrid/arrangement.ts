// A beam search over the permutations of one bag, so that 15 members cost thousands of steps and not 15! of them.
import { hashPair } from '../../collections/hash.ts';
import { NgramScorer, SENTENCE_END } from '../../learning/languageModel.ts';
import type { Features } from './bag.ts';

/** A translation of some of a bag's members. */
export interface Option {
  readonly covers: number;
  /** Without the n-gram model's share. */
  readonly score: number;
  readonly ids: readonly number[];
  /** How many words have an n-gram score that depends on what comes before, and that score where nothing does. */
  readonly opening: number;
  readonly openingScore: number;
  readonly restScore: number;
  /** The n-gram model's state after the rest. */
  readonly state: number;
}

export interface Search {
  readonly size: number;
  readonly precedence: ArrayLike<number>;
  readonly beam: number;
  readonly isSentence: boolean;
}

export interface Arrangement<Chosen> {
  readonly options: Chosen[];
  /** The log odds of the pairs that stand against their precedence. */
  readonly precedence: number;
  /** How often a member does not follow the one before it in the source. */
  readonly jumps: number;
  readonly ngramScore: number;
  readonly total: number;
}

interface Step<Chosen> extends Omit<Arrangement<Chosen>, 'options'> {
  readonly previous?: Step<Chosen>;
  readonly option?: Chosen;
  readonly left: number;
  readonly state: number;
  /** Tells apart the steps that differ in their words or in what is left. */
  readonly text: number;
  /** The total, with the best that the members left could add. */
  readonly outlook: number;
}

/** How far behind the best a step may be. */
const THRESHOLD = 12;
/** How much the words before may be expected to raise an n-gram score. */
const CONTEXT_GAIN = 4;

const lowestBit = (bits: number): number => bits & -bits;
const bitIndex = (bits: number): number => 31 - Math.clz32(bits);
const bitCount = (bits: number): number => (bits === 0 ? 0 : 1 + bitCount(bits & (bits - 1)));

/** The best arrangements with different words. Each member must have an option of its own. */
export function arrange<Chosen extends Option>(
  options: readonly Chosen[],
  { size, precedence, beam, isSentence }: Search,
  ngrams: NgramScorer,
  weights: Features,
): Arrangement<Chosen>[] {
  const alone = (option: Option) => option.score + weights.ngrams * (option.openingScore + option.restScore);
  const ranked = options.toSorted((a, b) => alone(b) - alone(a));
  const groups = Array.from(
    Map.groupBy(ranked, ({ covers }) => covers),
    ([covers, rivals]) => ({
      covers,
      rivals,
      size: bitCount(covers),
      best: alone(rivals[0]),
      regrets: regretsOf(covers, size, precedence),
    }),
  );
  const bestFor = bestCoverings(groups);
  const gain = CONTEXT_GAIN * weights.ngrams;

  const stacks = Array.from({ length: size + 1 }, () => new Stack<Chosen>(beam));
  const state = isSentence ? ngrams.start : NgramScorer.NO_HISTORY;
  stacks[0].add({ left: 2 ** size - 1, state, text: 0, precedence: 0, jumps: 0, ngramScore: 0, total: 0, outlook: 0 });
  for (let placed = 0; placed < size; placed++) {
    for (const previous of stacks[placed].best()) {
      const last = previous.option?.covers ?? 0;
      const inTurn = lowestBit(previous.left & -lowestBit(last || 1));
      for (const group of groups) {
        if ((previous.left & group.covers) !== group.covers) continue;
        const left = previous.left ^ group.covers;
        let regret = 0;
        for (let bits = left; bits !== 0; bits &= bits - 1) regret += group.regrets[bitIndex(lowestBit(bits))];
        const jump = group.covers & inTurn ? 0 : 1;
        const base = previous.total + weights.precedence * regret + weights.jumps * jump;
        const ahead = bestFor(left);
        const stack = stacks[placed + group.size];
        for (const option of group.rivals) {
          if (base + alone(option) + ahead + gain < stack.floor) break;
          let ngramScore = ngrams.run(previous.state, option.ids, 0, option.opening) + option.restScore;
          const state = option.ids.length > option.opening ? option.state : ngrams.state;
          if (left === 0 && isSentence) ngramScore += ngrams.next(state, SENTENCE_END);
          const total = base + option.score + weights.ngrams * ngramScore;
          if (total + ahead < stack.floor) continue;
          stack.add({
            previous,
            option,
            left,
            state,
            text: option.ids.reduce((text, id) => hashPair(text, id), previous.text),
            precedence: previous.precedence + regret,
            jumps: previous.jumps + jump,
            ngramScore: previous.ngramScore + ngramScore,
            total,
            outlook: total + ahead,
          });
        }
      }
    }
  }
  return stacks[size].best().map((step) => {
    const { precedence, jumps, ngramScore, total } = step;
    return { options: optionsOf(step), precedence, jumps, ngramScore, total };
  });
}

function optionsOf<Chosen>(last: Step<Chosen>): Chosen[] {
  const options: Chosen[] = [];
  for (let step: Step<Chosen> | undefined = last; step?.option; step = step.previous) options.push(step.option);
  return options.reverse();
}

/** For each member, what it costs to put the covered ones before it. */
function regretsOf(covers: number, size: number, precedence: ArrayLike<number>): number[] {
  const regrets = new Array<number>(size).fill(0);
  for (let bits = size > 1 ? covers : 0; bits !== 0; bits &= bits - 1) {
    const row = bitIndex(lowestBit(bits)) * size;
    for (let later = 0; later < size; later++) regrets[later] += Math.min(0, precedence[row + later]);
  }
  return regrets;
}

/** The best score of any set of members, whatever their order. */
function bestCoverings(groups: readonly { covers: number; best: number }[]): (members: number) => number {
  const known = new Map([[0, 0]]);
  return function bestFor(members): number {
    let best = known.get(members);
    if (best !== undefined) return best;
    best = -Infinity;
    for (const { covers, best: score } of groups) {
      if (covers & lowestBit(members) && (covers & members) === covers)
        best = Math.max(best, score + bestFor(members ^ covers));
    }
    known.set(members, best);
    return best;
  };
}

class Stack<Chosen> {
  /** A step with a worse outlook cannot be among the best. */
  floor = -Infinity;
  readonly #steps: Step<Chosen>[] = [];
  readonly #beam: number;

  constructor(beam: number) {
    this.#beam = beam;
  }

  add(step: Step<Chosen>): void {
    const steps = this.#steps;
    let at = steps.findIndex(({ text, left }) => text === step.text && left === step.left);
    if (at >= 0 && steps[at].outlook >= step.outlook) return;
    if (at < 0) at = Math.min(steps.length, this.#beam - 1);
    for (; at > 0 && steps[at - 1].outlook < step.outlook; at--) steps[at] = steps[at - 1];
    steps[at] = step;
    this.floor = Math.max(steps[0].outlook - THRESHOLD, steps[this.#beam - 1]?.outlook ?? -Infinity);
  }

  best(): Step<Chosen>[] {
    return this.#steps.filter(({ outlook }) => outlook >= this.floor);
  }
}
