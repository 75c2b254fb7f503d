// How much likelier a passage's words are as a translation of some passages of the other document than by chance.
import { type Band, rowOffsets } from './band.ts';
import type { Passages } from './passages.ts';
import type { Translations } from './translations.ts';

/** The most sentences on one side of a bead. */
const MOST_SENTENCES = 5;
/** Few enough for a product of their odds not to overflow. */
const TOKENS_A_PRODUCT = 30;

/** The log odds that passages `first` up to `end` translate the `count` passages before row `row` of the band. */
export type WordOdds = (row: number, count: number, first: number, end: number) => number;

export function weighWords(
  from: Passages,
  to: Passages,
  translations: Translations,
  band: Band,
  trust: number,
): WordOdds {
  const { coverage, lifts } = translations;
  const { stems, starts } = to;
  const offsets = rowOffsets(band, MOST_SENTENCES);
  // Running sums along each row, so that any run of passages takes one subtraction.
  const sums = new Float32Array(offsets[from.count + 1] * MOST_SENTENCES);
  const cellOf = (row: number, passage: number) =>
    (offsets[row] + passage - band.low[row] + MOST_SENTENCES) * MOST_SENTENCES;
  /** For each stem, its summed lifts from each of the last few passages, which take turns in the slots. */
  const recent = new Float32Array(coverage.length * MOST_SENTENCES);
  const slots = new Int32Array(MOST_SENTENCES);
  const shares = new Float64Array(MOST_SENTENCES);
  function spread(passage: number, keep: 0 | 1): void {
    const { rowStarts, columns, counts } = lifts;
    const slot = passage % MOST_SENTENCES;
    for (let token = from.starts[passage]; token < from.starts[passage + 1]; token++) {
      const stem = from.stems[token];
      for (let at = rowStarts[stem], end = rowStarts[stem + 1]; at < end; at++) {
        const place = columns[at] * MOST_SENTENCES + slot;
        recent[place] = keep * (recent[place] + counts[at]);
      }
    }
  }

  /** Adds the odds of some tokens to a cell. It is most of the aligner's work, and so is written out for five sentences. */
  function addOdds(cell: number, firstToken: number, endToken: number): void {
    let one = 1;
    let two = 1;
    let three = 1;
    let four = 1;
    let five = 1;
    for (let token = firstToken; token < endToken; token++) {
      const unexplained = 1 - trust * coverage[stems[token]];
      const first = stems[token] * MOST_SENTENCES;
      let lift = recent[first + slots[0]];
      one *= unexplained + lift * shares[0];
      lift += recent[first + slots[1]];
      two *= unexplained + lift * shares[1];
      lift += recent[first + slots[2]];
      three *= unexplained + lift * shares[2];
      lift += recent[first + slots[3]];
      four *= unexplained + lift * shares[3];
      lift += recent[first + slots[4]];
      five *= unexplained + lift * shares[4];
    }
    sums[cell] += Math.log(one);
    sums[cell + 1] += Math.log(two);
    sums[cell + 2] += Math.log(three);
    sums[cell + 3] += Math.log(four);
    sums[cell + 4] += Math.log(five);
  }

  for (let row = 1; row <= from.count; row++) {
    if (row > MOST_SENTENCES) spread(row - 1 - MOST_SENTENCES, 0);
    spread(row - 1, 1);
    for (let back = 0; back < MOST_SENTENCES; back++) {
      slots[back] = (row - 1 - back + MOST_SENTENCES) % MOST_SENTENCES;
      shares[back] = trust / (from.tokens[row] - from.tokens[Math.max(0, row - 1 - back)] + 1);
    }
    for (let passage = Math.max(0, band.low[row] - MOST_SENTENCES); passage < band.high[row]; passage++) {
      const cell = cellOf(row, passage + 1);
      for (let back = 0; back < MOST_SENTENCES; back++) sums[cell + back] = sums[cell + back - MOST_SENTENCES];
      for (let token = starts[passage]; token < starts[passage + 1]; token += TOKENS_A_PRODUCT) {
        addOdds(cell, token, Math.min(starts[passage + 1], token + TOKENS_A_PRODUCT));
      }
    }
  }
  return (row, count, first, end) => sums[cellOf(row, end) + count - 1] - sums[cellOf(row, first) + count - 1];
}
