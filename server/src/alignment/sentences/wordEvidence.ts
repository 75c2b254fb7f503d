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

/** `trust` is the share of the words that the translations are expected to explain. */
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
  const odds = new Float64Array(MOST_SENTENCES);
  const spread = (passage: number, keep: 0 | 1) => {
    for (let token = from.starts[passage]; token < from.starts[passage + 1]; token++) {
      for (let at = lifts.rowStarts[from.stems[token]]; at < lifts.rowStarts[from.stems[token] + 1]; at++) {
        const slot = lifts.columns[at] * MOST_SENTENCES + (passage % MOST_SENTENCES);
        recent[slot] = keep * (recent[slot] + lifts.counts[at]);
      }
    }
  };

  for (let row = 1; row <= from.count; row++) {
    if (row > MOST_SENTENCES) spread(row - 1 - MOST_SENTENCES, 0);
    spread(row - 1, 1);
    for (let back = 0; back < MOST_SENTENCES; back++) {
      slots[back] = (row - 1 - back + MOST_SENTENCES) % MOST_SENTENCES;
      shares[back] = trust / (from.starts[row] - from.starts[Math.max(0, row - 1 - back)] + 1);
    }
    for (let passage = Math.max(0, band.low[row] - MOST_SENTENCES); passage < band.high[row]; passage++) {
      const cell = cellOf(row, passage + 1);
      for (let back = 0; back < MOST_SENTENCES; back++) sums[cell + back] = sums[cell + back - MOST_SENTENCES];
      for (let token = starts[passage]; token < starts[passage + 1]; ) {
        for (let back = 0; back < MOST_SENTENCES; back++) odds[back] = 1;
        for (const end = Math.min(starts[passage + 1], token + TOKENS_A_PRODUCT); token < end; token++) {
          const unexplained = 1 - trust * coverage[stems[token]];
          const first = stems[token] * MOST_SENTENCES;
          for (let back = 0, lift = 0; back < MOST_SENTENCES; back++) {
            lift += recent[first + slots[back]];
            odds[back] *= unexplained + lift * shares[back];
          }
        }
        for (let back = 0; back < MOST_SENTENCES; back++) sums[cell + back] += Math.log(odds[back]);
      }
    }
  }
  return (row, count, first, end) => sums[cellOf(row, end) + count - 1] - sums[cellOf(row, first) + count - 1];
}
