// Beam search. Hypotheses that cover as many words compete in one stack, and only the most promising extensions are
// scored by the language model.
import { Heap } from '../../collections/heap.ts';
import { type NgramScorer, SENTENCE_END } from '../../learning/languageModel.ts';
import type { Span } from '../../text/span.ts';
import { APART, DISTORTION, LANGUAGE_MODEL, MONOTONE, ORIENTATION, SWAPPED, TOWARDS_NEXT } from './features.ts';
import type { Stretch } from './options.ts';
import type { PhrasePair } from './phraseTable.ts';

/** A source stretch and its translation. */
export interface Step extends Span {
  readonly pair: PhrasePair;
}

export interface Hypothesis extends Span, Coverage {
  /** The empty hypothesis has neither. */
  readonly previous: Hypothesis | undefined;
  readonly pair: PhrasePair | undefined;
  readonly score: number;
  /** With the estimate for the words that are left. */
  readonly priority: number;
  readonly state: number;
  /** Worse hypotheses with the same future. */
  rivals: Hypothesis[] | undefined;
}

interface Coverage {
  /** The first word that is not translated. */
  readonly gap: number;
  /** A bit for each word from the gap on, set where it is translated. */
  readonly covered: number;
}

interface Extension extends Coverage {
  readonly from: Hypothesis;
  readonly stretch: Stretch;
  /** The score so far with the cost of the jump, and the estimate for the words that will be left. */
  readonly base: number;
  readonly future: number;
  rank: number;
  priority: number;
}

/** How far past the first gap a phrase may reach. */
const REACH = 8;
const EXTENSIONS_A_STACK = 150;
const HYPOTHESES_A_STACK = 40;
const BEAM = 11;
/** No word is moved past one of these. */
const WALL = /^(?:[.!?…]+|[;:()[\]"])$/;

export const orientationOf = (last: Span, next: Span): number =>
  next.start === last.end ? MONOTONE : next.end === last.start ? SWAPPED : APART;

/** Gives the complete hypotheses. The time taken grows in step with the sentence's length. */
export function search(
  words: readonly string[],
  stretches: readonly Stretch[][],
  weights: readonly number[],
  scorer: NgramScorer,
): Hypothesis[] {
  const { length } = stretches;
  const futureOf = futureEstimator(stretches);
  const nextWalls = new Int32Array(length + 1).fill(length);
  for (let at = length - 1; at >= 0; at--) nextWalls[at] = WALL.test(words[at]) ? at : nextWalls[at + 1];
  const queues = Array.from({ length: length + 1 }, () => new Heap<Extension>());
  const turn = (pair: PhrasePair | undefined, kind: number) =>
    pair ? weights[ORIENTATION + kind] * pair.orientations[kind] : 0;

  function offerExtensions(from: Hypothesis, count: number): void {
    for (let start = from.gap; start < Math.min(length, from.gap + REACH); start++) {
      for (const stretch of stretches[start]) {
        const size = stretch.end - start;
        if (stretch.end - from.gap > REACH && (start > from.gap || from.covered !== 0)) break;
        if (start > from.gap && stretch.end > nextWalls[from.gap]) break;
        const bits = ((1 << Math.min(size, REACH)) - 1) << (start - from.gap);
        if (from.covered & bits) break;
        let [gap, covered] = size > REACH ? [stretch.end, 0] : [from.gap, from.covered | bits];
        for (; covered & 1; covered >>= 1) gap++;
        const jump = weights[DISTORTION] * Math.abs(start - from.end);
        const base = from.score + jump + turn(from.pair, TOWARDS_NEXT + orientationOf(from, stretch));
        const future = futureOf(gap, covered) + (covered ? weights[DISTORTION] * Math.abs(stretch.end - gap) : 0);
        const priority = base + future + stretch.options[0].estimate;
        const queue = queues[count + size];
        if (queue.top && priority < queue.top.priority - BEAM) continue;
        queue.push({ from, stretch, gap, covered, base, future, rank: 0, priority });
      }
    }
  }

  function extend({ from, stretch, gap, covered, base, future, rank }: Extension): Hypothesis {
    const { start, end } = stretch;
    const option = stretch.options[rank];
    const { pair } = option;
    let fluency = scorer.run(from.state, pair.words);
    let score = base + option.score + turn(pair, orientationOf(from, stretch));
    if (gap === length) {
      fluency += scorer.next(scorer.state, SENTENCE_END);
      score += turn(pair, TOWARDS_NEXT + (end === length ? MONOTONE : APART));
    }
    score += weights[LANGUAGE_MODEL] * fluency;
    const { state } = scorer;
    return {
      previous: from,
      pair,
      start,
      end,
      gap,
      covered,
      score,
      priority: score + future,
      state,
      rivals: undefined,
    };
  }

  function fillStack(queue: Heap<Extension>): Hypothesis[] {
    const made: Hypothesis[] = [];
    while (made.length < EXTENSIONS_A_STACK) {
      const extension = queue.pop();
      if (!extension) break;
      made.push(extend(extension));
      const next = extension.stretch.options[++extension.rank];
      if (!next) continue;
      extension.priority = extension.base + extension.future + next.estimate;
      queue.push(extension);
    }
    return recombined(made.sort((a, b) => b.priority - a.priority));
  }

  const nothing = { previous: undefined, pair: undefined, start: 0, end: 0, gap: 0, covered: 0, score: 0, priority: 0 };
  let stack: Hypothesis[] = [{ ...nothing, state: scorer.start, rivals: undefined }];
  for (let count = 0; count < length; count++) {
    for (const hypothesis of stack)
      if (hypothesis.priority > stack[0].priority - BEAM) offerExtensions(hypothesis, count);
    stack = fillStack(queues[count + 1]);
    queues[count + 1] = new Heap();
  }
  return stack;
}

/** Takes and gives the best first. */
function recombined(hypotheses: readonly Hypothesis[]): Hypothesis[] {
  const kept: Hypothesis[] = [];
  for (const hypothesis of hypotheses) {
    const { state, end, gap, covered } = hypothesis;
    const twin = kept.find((it) => it.state === state && it.end === end && it.gap === gap && it.covered === covered);
    if (twin) {
      twin.rivals ??= [];
      twin.rivals.push(hypothesis);
    } else if (kept.length < HYPOTHESES_A_STACK) kept.push(hypothesis);
  }
  return kept;
}

/** The best that the words left could score, were there no reordering and no context. */
function futureEstimator(stretches: readonly Stretch[][]): (gap: number, covered: number) => number {
  const { length } = stretches;
  const toEnd = new Float64Array(length + 1);
  /** By start, then by size. */
  const short = new Float64Array((length + 1) * REACH);
  for (let start = length - 1; start >= 0; start--) {
    toEnd[start] = -Infinity;
    short.fill(-Infinity, start * REACH + 1, (start + 1) * REACH);
    for (const { end, options } of stretches[start]) {
      toEnd[start] = Math.max(toEnd[start], options[0].estimate + toEnd[end]);
      for (let size = end - start; size < REACH; size++) {
        const estimate = options[0].estimate + short[end * REACH + size - (end - start)];
        short[start * REACH + size] = Math.max(short[start * REACH + size], estimate);
      }
    }
  }
  return (gap, covered) => {
    let sum = 0;
    let start = gap;
    for (let at = gap, bits = covered; bits !== 0; at++, bits >>= 1) {
      if ((bits & 1) === 0) continue;
      sum += short[start * REACH + at - start];
      start = at + 1;
    }
    return sum + toEnd[start];
  };
}

interface Detour {
  readonly priority: number;
  /** The path that it leaves, from the sentence's end, and how many hypotheses of it are kept. */
  readonly path: readonly Hypothesis[];
  readonly kept: number;
  readonly through: Hypothesis;
}

/** Every way through the search, the best first. */
export function* derivationsOf(complete: readonly Hypothesis[]): Generator<Step[]> {
  const detours = new Heap<Detour>();
  for (const last of complete.flatMap((it) => [it, ...(it.rivals ?? [])])) {
    detours.push({ priority: last.score, path: [], kept: 0, through: last });
  }
  for (let detour = detours.pop(); detour; detour = detours.pop()) {
    const path = detour.path.slice(0, detour.kept);
    for (let at = detour.through; at.previous; at = at.previous) path.push(at);
    yield path.toReversed() as Step[];
    for (let kept = detour.kept + 1; kept < path.length; kept++) {
      for (const through of path[kept].rivals ?? []) {
        detours.push({ priority: detour.priority - path[kept].score + through.score, path, kept, through });
      }
    }
  }
}
