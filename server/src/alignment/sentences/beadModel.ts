// What a bead is like apart from its words: its shape, its lengths (Gale and Church 1993) and its punctuation.
import { onBothSides, type Sides, sizeOf } from '../corpus.ts';
import type { Bead } from './band.ts';
import { BREAK_KINDS, type Document, PARAGRAPH_BREAK } from './passages.ts';

export interface Shape extends Sides<number> {
  readonly logPrior: number;
}

/** Sentences on one side, on the other, and the usual share of such beads. Each also holds the other way round. */
const USUAL_SHAPES = [
  [1, 1, 0.78],
  [1, 0, 0.005],
  [2, 1, 0.07],
  [2, 2, 0.02],
  [3, 1, 0.012],
  [3, 2, 0.004],
  [3, 3, 0.001],
  [4, 1, 0.003],
  [4, 2, 0.0007],
  [4, 3, 0.0003],
  [5, 1, 0.001],
  [5, 2, 0.0002],
].flatMap(([a, b, share]) => (a === b ? [a] : [a, b]).map((source) => ({ source, target: a + b - source, share })));

/** As how many beads, or letters, the usual figures count beside the documents' own. */
const SHAPE_SMOOTHING = 100;
const INSIDE_SMOOTHING = 10;
const END_SMOOTHING = 3;
const RATIO_SMOOTHING = 500;
const VARIANCE_A_LETTER = 3;
const BREAK_WEIGHT = 0.5;
/** How much less often than other breaks a paragraph's end lies inside a bead, until the documents say otherwise. */
const PARAGRAPH_INSIDE = 0.2;

export interface BeadModel {
  readonly shapes: readonly Shape[];
  /** The log odds of a bead with two sides, given where it starts and ends on each. */
  score(sourceStart: number, sourceEnd: number, targetStart: number, targetEnd: number): number;
}

/** Fits the model to the beads of an earlier pass; without any, it has the usual figures. */
export function fitBeadModel(documents: Sides<Document>, beads: readonly Bead[]): BeadModel {
  const { source, target } = documents;
  const paired = beads.filter((bead) => sizeOf(bead.source) > 0 && sizeOf(bead.target) > 0);
  const letters = onBothSides((name) => {
    const { letters, count } = documents[name];
    return paired.reduce((sum, bead) => sum + letters[bead[name].end] - letters[bead[name].start], 0) || letters[count];
  });
  const ratio = Math.sqrt((letters.target + RATIO_SMOOTHING) / (letters.source + RATIO_SMOOTHING));
  const inside = onBothSides((name) =>
    oddsInside(
      documents[name],
      paired.map((bead) => bead[name]),
    ),
  );
  const atEnds = oddsAtEnds(documents, paired);
  return {
    shapes: USUAL_SHAPES.map(({ share, ...shape }) => {
      const seen = paired.filter(
        (bead) => sizeOf(bead.source) === shape.source && sizeOf(bead.target) === shape.target,
      );
      const isGap = shape.source === 0 || shape.target === 0;
      const fitted = (seen.length + SHAPE_SMOOTHING * share) / (paired.length + SHAPE_SMOOTHING);
      return { source: shape.source, target: shape.target, logPrior: Math.log(isGap ? share : fitted) };
    }),
    score(sourceStart, sourceEnd, targetStart, targetEnd) {
      const a = (source.letters[sourceEnd] - source.letters[sourceStart]) * ratio;
      const b = (target.letters[targetEnd] - target.letters[targetStart]) / ratio;
      const breaks =
        atEnds[source.breaks[sourceEnd - 1] * BREAK_KINDS + target.breaks[targetEnd - 1]] +
        (inside.source[sourceEnd - 1] - inside.source[sourceStart]) +
        (inside.target[targetEnd - 1] - inside.target[targetStart]);
      return lengthOdds(a, b) + BREAK_WEIGHT * breaks;
    },
  };
}

/** The difference follows Student's t with five degrees of freedom; by chance, it would be as wide as the lengths. */
function lengthOdds(a: number, b: number): number {
  const mean = (a + b) / 2 + 5;
  const tail = 1 + ((a - b) * (a - b)) / (5 * VARIANCE_A_LETTER * mean);
  const cube = tail * tail * tail;
  return 0.5 * Math.log(mean / (VARIANCE_A_LETTER * cube * cube));
}

/** Running sums of the log odds that the break after each sentence lies inside a bead. */
function oddsInside({ breaks, count }: Document, spans: readonly Bead['source'][]): Float64Array {
  const all = new Float64Array(BREAK_KINDS);
  const inside = new Float64Array(BREAK_KINDS);
  let total = 1;
  for (const { start, end } of spans) {
    for (let i = start; i < end; i++, total++) all[breaks[i]]++;
    for (let i = start; i < end - 1; i++) inside[breaks[i]]++;
  }
  const usual = (total - spans.length) / total;
  const sums = new Float64Array(count + 1);
  breaks.forEach((kind, i) => {
    const expected = INSIDE_SMOOTHING * usual * (kind >= PARAGRAPH_BREAK ? PARAGRAPH_INSIDE : 1);
    sums[i + 1] = sums[i] + Math.log((inside[kind] + expected) / (all[kind] + INSIDE_SMOOTHING) / usual);
  });
  return sums;
}

/** The log odds of each pair of breaks at the end of a bead. */
function oddsAtEnds(documents: Sides<Document>, beads: readonly Bead[]): Float64Array {
  const shares = onBothSides((name) => {
    const counts = new Float64Array(BREAK_KINDS);
    for (const kind of documents[name].breaks) counts[kind] += 1 / documents[name].count;
    return counts;
  });
  const seen = new Float64Array(BREAK_KINDS * BREAK_KINDS);
  for (const { source, target } of beads) {
    seen[documents.source.breaks[source.end - 1] * BREAK_KINDS + documents.target.breaks[target.end - 1]]++;
  }
  return seen.map((count, kinds) => {
    const expected = beads.length * shares.source[Math.floor(kinds / BREAK_KINDS)] * shares.target[kinds % BREAK_KINDS];
    return Math.log((count + END_SMOOTHING) / (expected + END_SMOOTHING));
  });
}
