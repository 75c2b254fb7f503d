import { mean } from '../../learning/statistics.ts';
import type { Metric } from './metric.ts';
import { spacedWords, standardTokens } from './tokens.ts';

type Words = readonly number[];

// Tercom's limits, without which the search for shifts takes too long.
const BAND = 25;
const LONGEST_SHIFTED = 10;
const FARTHEST_SHIFT = 50;
const MOST_SHIFTS_TRIED = 1000;

const FAR = 1 << 20;

let reused = new Int32Array(0);

/**
 * The edits between every two beginnings, within a band around the diagonal. It has a row for each word of the output,
 * and holds until the next call.
 */
function editTable(output: Words, reference: Words, band: number): Int32Array {
  const width = reference.length + 1;
  const size = (output.length + 1) * width;
  if (reused.length < size) reused = new Int32Array(size);
  const table = reused.fill(FAR, 0, size);
  const slope = reference.length / output.length;
  const reach = band < slope / 2 ? Math.ceil(slope / 2 + band) : band;
  for (let j = 0; j < width; j++) table[j] = j;
  for (let i = 1; i <= output.length; i++) {
    const diagonal = Math.floor(i * slope);
    const end = i === output.length ? width : Math.min(width, diagonal + reach);
    for (let j = Math.max(0, diagonal - reach), at = i * width + j; j < end; j++, at++) {
      table[at] = table[at - width] + 1;
      if (j === 0) continue;
      const substituted = table[at - width - 1] + (output[i - 1] === reference[j - 1] ? 0 : 1);
      table[at] = Math.min(table[at], substituted, table[at - 1] + 1);
    }
  }
  return table;
}

const lastCell = (output: Words, reference: Words) => (output.length + 1) * (reference.length + 1) - 1;

const distance = (output: Words, reference: Words, band: number) =>
  editTable(output, reference, band)[lastCell(output, reference)];

/** Which words match as they stand, and for each word of the reference the output's word at or before it. */
function alignmentOf(output: Words, reference: Words) {
  const table = editTable(output, reference, BAND);
  const width = reference.length + 1;
  const [isRight, isFound] = [output.map(() => false), reference.map(() => false)];
  const places = reference.map(() => -1);
  for (let i = output.length, j = reference.length; i > 0 && j > 0;) {
    const at = i * width + j;
    const isSame = output[i - 1] === reference[j - 1];
    if (table[at] === table[at - width - 1] + (isSame ? 0 : 1)) {
      isRight[--i] = isFound[--j] = isSame;
      places[j] = i;
    } else if (table[at] === table[at - width] + 1) i--;
    else places[--j] = i - 1;
  }
  return { isRight, isFound, places, edits: table[lastCell(output, reference)] };
}

/** The moves of a run of words to where the reference has it, in groups that move the same run. */
function* shiftsOf(output: Words, reference: Words, { isRight, isFound, places }: ReturnType<typeof alignmentOf>) {
  for (let start = 0; start < output.length; start++) {
    const last = Math.min(reference.length - 1, start + FARTHEST_SHIFT);
    for (let goal = Math.max(0, start - FARTHEST_SHIFT); goal <= last; goal++) {
      if (output[start] !== reference[goal]) continue;
      const isSettled = { inOutput: true, inReference: true };
      const longest = Math.min(LONGEST_SHIFTED, output.length - start);
      for (let length = 1; length <= longest && output[start + length - 1] === reference[goal + length - 1]; length++) {
        isSettled.inOutput &&= isRight[start + length - 1];
        isSettled.inReference &&= isFound[goal + length - 1];
        if (isSettled.inOutput || isSettled.inReference) continue;
        if (start <= places[goal] && places[goal] < start + length) continue;
        const landings = new Set([places[goal - 1] ?? -1, ...places.slice(goal, goal + length)]);
        yield Array.from(landings, (place) => ({ start, length, to: place + 1 }));
      }
    }
  }
}

function editsWithShifts(words: Words, reference: Words): number {
  for (let output = words, shifts = 0, tried = 0; ; shifts++) {
    const alignment = alignmentOf(output, reference);
    // A shift is an edit too, so it cannot save on one.
    if (alignment.edits <= 1) return shifts + alignment.edits;
    const outcomes = [];
    for (const group of shiftsOf(output, reference, alignment)) {
      tried += group.length;
      if (tried >= MOST_SHIFTS_TRIED) return shifts + alignment.edits;
      for (const { start, length, to } of group) {
        const run = output.slice(start, start + length);
        const shifted = output.toSpliced(start, length).toSpliced(to > start + length ? to - length : to, 0, ...run);
        outcomes.push({ start, length, to, shifted, edits: distance(shifted, reference, BAND) });
      }
    }
    const [best] = outcomes.sort(
      (a, b) => a.edits - b.edits || b.length - a.length || a.start - b.start || a.to - b.to,
    );
    if (!best || best.edits >= alignment.edits) return shifts + alignment.edits;
    output = best.shifted;
  }
}

/** The fewest edits to any reference, for every 100 words of the references' mean length. */
const editRate = (name: string, split: (text: string) => Words, edits: (a: Words, b: Words) => number): Metric => ({
  name,
  statistics: (outputs, references) =>
    outputs.map(split).map((output, i) => {
      const wanted = references[i].map(split);
      return [Math.min(...wanted.map((reference) => edits(output, reference))), mean(wanted.map((it) => it.length))];
    }),
  score: ([count, length]) => 100 * (length > 0 ? count / length : Math.sign(count)),
});

/** Snover et al. 2006. Moving a run of words is one edit, and case does not count. */
export const TER = editRate('TER', (text) => spacedWords(text.toLowerCase()), editsWithShifts);

export const WER = editRate('WER', standardTokens, (output, reference) => distance(output, reference, FAR));
