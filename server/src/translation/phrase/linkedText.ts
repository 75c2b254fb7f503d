// The word-aligned text that phrase pairs are drawn from.
import { onBothSides, type Sides } from '../../alignment/corpus.ts';
import { IntList } from '../../collections/intList.ts';
import { PairIndex } from '../../collections/pairIndex.ts';
import type { ParallelText } from '../engine.ts';
import { BOUNDARY } from './phraseIndex.ts';

/** As it is stored. */
export interface LinkedText extends Sides<{ readonly words: string[]; readonly text: Int32Array }> {
  /** Two numbers a link: how far its source and its target lie from those of the link before. */
  readonly steps: Int16Array;
}

export function linkedTextOf({ corpus, links }: ParallelText): LinkedText {
  const texts = onBothSides(() => new IntList());
  const steps = new IntList();
  const last = { source: 0, target: 0 };
  texts.source.push(BOUNDARY);
  texts.target.push(BOUNDARY);
  links.forEach((ofPair, pair) => {
    if (ofPair.length === 0) return;
    for (const [source, target] of ofPair) {
      steps.push(texts.source.length + source - last.source);
      steps.push(texts.target.length + target - last.target);
      last.source = texts.source.length + source;
      last.target = texts.target.length + target;
    }
    onBothSides((name) => {
      const { tokens, starts } = corpus[name];
      for (let at = starts[pair]; at < starts[pair + 1]; at++) texts[name].push(tokens[at] + 1);
      texts[name].push(BOUNDARY);
    });
  });
  return {
    ...onBothSides((name) => ({
      words: ['', ...corpus[name].words],
      text: texts[name].values.slice(0, texts[name].length),
    })),
    steps: new Int16Array(steps.values.subarray(0, steps.length)),
  };
}

export const UNLINKED = -1;

/** One side's links, ready to be looked up. */
export interface LinkedSide {
  readonly text: Int32Array;
  /** For each token, the first and last places on the other side that it is linked to, or `UNLINKED`. */
  readonly firsts: Int32Array;
  readonly lasts: Int32Array;
  /** For each word, its links, where an unlinked occurrence counts as one. */
  readonly totals: Int32Array;
  /** For each word, its unlinked occurrences; and their sum. */
  readonly unlinked: Int32Array;
  allUnlinked: number;
}

export interface Links extends Sides<LinkedSide> {
  /** How often a source word is linked to a target word. */
  count(source: number, target: number): number;
}

export function openLinks(linked: LinkedText): Links {
  const sides = onBothSides((name): LinkedSide => {
    const { text, words } = linked[name];
    const [firsts, lasts] = [0, 1].map(() => new Int32Array(text.length).fill(UNLINKED));
    const [totals, unlinked] = [0, 1].map(() => new Int32Array(words.length));
    return { text, firsts, lasts, totals, unlinked, allUnlinked: 0 };
  });
  const { source, target } = sides;
  const { steps } = linked;
  const pairs = new PairIndex();
  const counts = new IntList();
  counts.push(0);
  for (let at = 0, from = 0, to = 0; at < steps.length; at += 2) {
    from += steps[at];
    to += steps[at + 1];
    link(source, from, to);
    link(target, to, from);
    const pair = pairs.add(source.text[from], target.text[to]);
    if (pair === counts.length) counts.push(0);
    counts.values[pair]++;
  }
  countUnlinked(source);
  countUnlinked(target);
  return { source, target, count: (from, to) => counts.values[pairs.get(from, to)] };
}

/** Links come in order on both sides. */
function link(side: LinkedSide, place: number, other: number): void {
  if (side.firsts[place] === UNLINKED) side.firsts[place] = other;
  side.lasts[place] = other;
  side.totals[side.text[place]]++;
}

function countUnlinked(side: LinkedSide): void {
  const { text, firsts, totals, unlinked } = side;
  for (let at = 0; at < text.length; at++) {
    if (firsts[at] !== UNLINKED || text[at] === BOUNDARY) continue;
    totals[text[at]]++;
    unlinked[text[at]]++;
    side.allUnlinked++;
  }
}
