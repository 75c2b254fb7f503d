import { type Band, type Bead, rowOffsets } from './band.ts';
import type { BeadModel } from './beadModel.ts';

/** The log odds of one more untranslated sentence after another: captions and omitted passages come in runs. */
const GAP_GOES_ON = -1;

/** The best chain of beads through the band. */
export function bestBeads(band: Band, { shapes, score }: BeadModel): Bead[] {
  const { low, high } = band;
  const offsets = rowOffsets(band);
  const cells = offsets[low.length];
  const best = new Float64Array(cells).fill(Number.NEGATIVE_INFINITY);
  const lastShapes = new Uint8Array(cells);
  /** For each side, the best score of a chain that ends in a gap there, and whether that gap is longer than one. */
  const gaps = [0, 1].map(() => ({ best: best.slice(), goesOn: new Uint8Array(cells) }));
  best[0] = 0;
  for (let i = 0; i < low.length; i++) {
    for (let j = low[i], cell = offsets[i]; j <= high[i]; j++, cell++) {
      for (let kind = 0; kind < shapes.length; kind++) {
        const { source, target, logPrior } = shapes[kind];
        const row = i - source;
        const column = j - target;
        if (row < 0 || column < low[row] || column > high[row]) continue;
        const before = offsets[row] + column - low[row];
        let total = best[before] + logPrior;
        if (source > 0 && target > 0) total += score(row, i, column, j);
        else {
          const gap = gaps[source];
          gap.goesOn[cell] = Number(gap.best[before] + GAP_GOES_ON > total);
          total = gap.best[cell] = Math.max(total, gap.best[before] + GAP_GOES_ON);
        }
        if (total <= best[cell]) continue;
        best[cell] = total;
        lastShapes[cell] = kind;
      }
    }
  }

  const beads: Bead[] = [];
  for (let i = low.length - 1, j = high[i], kind = -1; i > 0 || j > 0;) {
    const cell = offsets[i] + j - low[i];
    if (kind < 0) kind = lastShapes[cell];
    const { source, target } = shapes[kind];
    beads.push({ source: { start: i - source, end: i }, target: { start: j - target, end: j } });
    if ((source > 0 && target > 0) || !gaps[source].goesOn[cell]) kind = -1;
    i -= source;
    j -= target;
  }
  return beads.reverse();
}
