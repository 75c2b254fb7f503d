import type { Span } from '../../text/span.ts';
import type { Sides } from '../corpus.ts';

/** Sentences that translate each other. One side is empty where a sentence has no translation. */
export type Bead = Sides<Span>;

/** The part of the grid that is searched: after `i` source sentences, from `low[i]` to `high[i]` target sentences. */
export interface Band {
  readonly low: Int32Array;
  readonly high: Int32Array;
}

/** All that is within `margin` sentences of the beads, which cover both texts. */
export function bandAround(beads: readonly Bead[], margin: number): Band {
  const { source, target } = beads[beads.length - 1];
  const low = new Int32Array(source.end + 1).fill(target.end);
  const high = new Int32Array(source.end + 1);
  for (const bead of beads) {
    for (let i = Math.max(0, bead.source.start - margin); i <= Math.min(source.end, bead.source.end + margin); i++) {
      low[i] = Math.min(low[i], Math.max(0, bead.target.start - margin));
      high[i] = Math.max(high[i], Math.min(target.end, bead.target.end + margin));
    }
  }
  return { low, high };
}

/** The same cells, with the target sentences as rows. */
export function transposed({ low, high }: Band): Band {
  const columns = high[high.length - 1];
  const band = { low: new Int32Array(columns + 1), high: new Int32Array(columns + 1) };
  for (let j = 0, first = 0, last = 0; j <= columns; j++) {
    while (high[first] < j) first++;
    while (last + 1 < low.length && low[last + 1] <= j) last++;
    band.low[j] = first;
    band.high[j] = last;
  }
  return band;
}

/** The runs of beads, with `context` more on either side, that the band's edge may have kept from a better path. */
export function crampedRuns(beads: readonly Bead[], { low, high }: Band, context: number): Span[] {
  const columns = high[high.length - 1];
  const runs: { start: number; end: number }[] = [];
  beads.forEach(({ source: { end: i }, target: { end: j } }, at) => {
    if ((low[i] === 0 || j > low[i] + 1) && (high[i] === columns || j < high[i] - 1)) return;
    const [start, end] = [Math.max(0, at - context), Math.min(beads.length, at + 1 + context)];
    const last = runs.at(-1);
    if (last && last.end + context >= start) last.end = end;
    else runs.push({ start, end });
  });
  return runs;
}

/** Where each row starts in an array that holds the band's cells, and `extra` more for each row. */
export function rowOffsets({ low, high }: Band, extra = 0): Int32Array {
  const offsets = new Int32Array(low.length + 1);
  for (let i = 0; i < low.length; i++) offsets[i + 1] = offsets[i] + high[i] - low[i] + 1 + extra;
  return offsets;
}
