// Training starts from the stems that stand near the diagonal of a pair together more often than chance has it.

import { sharedArray } from '../../collections/sharedArray.ts';
import type { Sides } from '../corpus.ts';
import type { Pairs } from './pairTable.ts';

/** How far from the diagonal words still count as near, as a share of the sentence, and in places. */
const REACH = 0.3;
const LEAST_REACH = 3;
const LEAST_ASSOCIATION = 0.005;
const STRENGTH_SMOOTHING = 0.2;

export interface StemmedSentences {
  readonly stems: Int32Array;
  readonly starts: Int32Array;
  readonly occurrences: Int32Array;
}

/** Where each source stem occurs. */
export interface Concordance {
  readonly starts: Int32Array;
  /** Of each occurrence: the start and end of the target tokens that are near it. */
  readonly windows: Int32Array;
}

export interface GuessShard {
  readonly kind: 'guess';
  readonly concordance: Concordance;
  readonly target: StemmedSentences;
  /** The range of source stems. */
  readonly from: number;
  readonly to: number;
}

export function stemSentences(tokens: Int32Array, starts: Int32Array, stemOfWord: Int32Array, stemCount: number) {
  const stems = sharedArray(Int32Array, tokens.length);
  const occurrences = sharedArray(Int32Array, stemCount);
  for (let at = 0; at < tokens.length; at++) {
    stems[at] = stemOfWord[tokens[at]];
    occurrences[stems[at]]++;
  }
  return { stems, starts, occurrences };
}

export function concordanceOf({ source, target }: Sides<StemmedSentences>): Concordance {
  const starts = sharedArray(Int32Array, source.occurrences.length + 1);
  source.occurrences.forEach((count, stem) => {
    starts[stem + 1] = starts[stem] + count;
  });
  const next = Int32Array.from(starts);
  const windows = sharedArray(Int32Array, 2 * source.stems.length);
  for (let pair = 0; pair + 1 < source.starts.length; pair++) {
    const length = source.starts[pair + 1] - source.starts[pair];
    const targetLength = target.starts[pair + 1] - target.starts[pair];
    const reach = Math.max(LEAST_REACH, REACH * targetLength);
    for (let i = 0; i < length; i++) {
      const centre = ((i + 0.5) * targetLength) / length;
      const at = 2 * next[source.stems[source.starts[pair] + i]]++;
      windows[at] = target.starts[pair] + Math.max(0, Math.round(centre - reach));
      windows[at + 1] = target.starts[pair] + Math.min(targetLength, Math.round(centre + reach));
    }
  }
  return { starts, windows };
}

/** Gives a source stem, a target stem and the strength of their association, for one pair of stems after another. */
export function runGuess({ concordance: { starts, windows }, target, from, to }: GuessShard): Float64Array {
  const { stems, occurrences } = target;
  const meetings = new Int32Array(occurrences.length);
  const met = new Int32Array(occurrences.length);
  const found: number[] = [];
  for (let stem = from; stem < to; stem++) {
    let metCount = 0;
    let seen = 0;
    for (let at = 2 * starts[stem]; at < 2 * starts[stem + 1]; at += 2) {
      const end = windows[at + 1];
      seen += end - windows[at];
      for (let token = windows[at]; token < end; token++) {
        if (meetings[stems[token]]++ === 0) met[metCount++] = stems[token];
      }
    }
    for (let i = 0; i < metCount; i++) {
      const other = met[i];
      // One meeting is the pair's own, and proves nothing.
      const excess = meetings[other] - 1 - (seen * occurrences[other]) / stems.length;
      const association = excess / Math.sqrt((starts[stem + 1] - starts[stem]) * occurrences[other]);
      if (association > LEAST_ASSOCIATION) found.push(stem, other, excess * association);
      meetings[other] = 0;
    }
  }
  return new Float64Array(found);
}

/** Scales the strengths to counts, so that the links of a stem come near its occurrences. */
export function guessedPairs(found: readonly Float64Array[], sides: Sides<StemmedSentences>): Pairs {
  const strengths: Pairs = (add) => {
    for (const part of found) for (let at = 0; at < part.length; at += 3) add(part[at], part[at + 1], part[at + 2]);
  };
  const rowSums = new Float64Array(sides.source.occurrences.length).fill(STRENGTH_SMOOTHING);
  const columnSums = new Float64Array(sides.target.occurrences.length).fill(STRENGTH_SMOOTHING);
  strengths((row, column, strength) => {
    rowSums[row] += strength;
    columnSums[column] += strength;
  });
  const rowScales = rowSums.map((sum, stem) => Math.sqrt(sides.source.occurrences[stem] / sum));
  const columnScales = columnSums.map((sum, stem) => Math.sqrt(sides.target.occurrences[stem] / sum));
  return (add) =>
    strengths((row, column, strength) => add(row, column, strength * rowScales[row] * columnScales[column]));
}
