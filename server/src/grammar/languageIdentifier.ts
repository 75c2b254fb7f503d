import { kindAt, UPPER } from '../text/characters.ts';
import { hashText } from '../text/hash.ts';
import { normaliseTypography } from '../text/typography.ts';
import { findKey } from './hashedLists.ts';
import type { TaggedText } from './taggedText.ts';

export interface LanguageIdentifier {
  /** Undefined where the text is in none of the model's languages, or is too little to tell. */
  identify(text: string): string | undefined;
  /** Whether tokens `from` up to `to` are surely in another language. False for a language that the model lacks. */
  isForeign(tagged: TaggedText, from: number, to: number, language: string): boolean;
}

/** The frequent words of each language. */
export interface LanguageModel {
  readonly languages: readonly string[];
  /** The words' hashes, ascending. */
  readonly keys: Int32Array;
  /** A row for each word and a column for each language: the log of its rate above `RARE_RATE`, in tenths; else 0. */
  readonly evidence: Uint8Array;
}

export const RARE_RATE = 2e-6;

const NOT_PROSE = /(?<!\S)(?:-|\S*?(?:[\d_@/\\=%{<]|\p{L}\.\p{L}))\S*/gu;

/** The runs of letters in a text, less those of addresses, numbers and code. */
export const letterRuns = (text: string): string[] =>
  normaliseTypography(text)
    .replace(NOT_PROSE, '')
    .match(/[\p{L}\p{M}]+/gu) ?? [];

export const createLanguageIdentifier = (model: LanguageModel): LanguageIdentifier => ({
  identify: (text) => identify(model, text),
  isForeign: (tagged, from, to, language) => isForeign(model, tagged, from, to, model.languages.indexOf(language)),
});

const WINDOWS = 12;
const WINDOW_CHARACTERS = 500;
const PASSAGE_WORDS = 25;
const LEAST_WORDS = 3;
/** How far the best language must lead the next, in tenths of a natural logarithm. */
const LEAST_LEAD = 35;
const SHORT_WORD = 3;
/** Nearly any short word occurs somewhere in a corpus, so it counts as known only with this much evidence. */
const SHORT_EVIDENCE = 20;
/** Of 2, for a text whose every word is known. */
const LEAST_FIT = 1.69;
const CHANCE_IN_FIT = 0.5;

/** What the passages that fit one language best have in common. */
interface Votes {
  words: number;
  lead: number;
  /** Of the words that are no names: how many, and how many of them the language has; and the same for short words. */
  common: number;
  known: number;
  short: number;
  knownShort: number;
}

function identify({ languages, keys, evidence }: LanguageModel, text: string): string | undefined {
  const words = letterRuns(sampleOf(text));
  const votes = languages.map((): Votes => ({ words: 0, lead: 0, common: 0, known: 0, short: 0, knownShort: 0 }));
  // Passages vote one by one, so that quotations in another language do not spoil the fit of the main one.
  const size = Math.ceil(words.length / Math.max(1, Math.round(words.length / PASSAGE_WORDS)));
  for (let start = 0; start < words.length; start += size) {
    const passage = words.slice(start, start + size);
    const rows = passage.map((word) => findKey(keys, hashText(word.toLowerCase())) * languages.length);
    const totals = languages.map((_, column) =>
      rows.reduce((sum, row) => (row < 0 ? sum : sum + evidence[row + column]), 0),
    );
    const [most, next = 0] = totals.toSorted((a, b) => b - a);
    const best = totals.indexOf(most);
    const vote = votes[best];
    const capitals = passage.filter((word) => kindAt(word, 0) === UPPER).length;
    vote.words += passage.length;
    vote.lead += most - next;
    passage.forEach((word, i) => {
      const known = rows[i] >= 0 && evidence[rows[i] + best] > 0 ? 1 : 0;
      if (!known && kindAt(word, 0) === UPPER && capitals < passage.length) return;
      vote.common++;
      vote.known += known;
      if (word.length > SHORT_WORD) return;
      vote.short++;
      vote.knownShort += known && evidence[rows[i] + best] >= SHORT_EVIDENCE ? 1 : 0;
    });
  }
  const winner = votes.reduce((best, vote) => (vote.words > best.words ? vote : best));

  return fits(winner) ? languages[votes.indexOf(winner)] : undefined;
}

/** A neighbouring language shares many words, but neither most of them nor nearly all the short ones. */
function fits({ words, lead, common, known, short, knownShort }: Votes): boolean {
  const fit = known / common + (knownShort + 1) / (short + 1);
  return words >= LEAST_WORDS && lead >= LEAST_LEAD && fit >= LEAST_FIT - CHANCE_IN_FIT / Math.sqrt(common);
}

/** Stretches from all over a long text. */
function sampleOf(text: string): string {
  if (text.length <= WINDOWS * WINDOW_CHARACTERS) return text;
  const step = Math.floor(text.length / WINDOWS);
  const windows = Array.from({ length: WINDOWS }, (_, i) => text.slice(i * step, i * step + WINDOW_CHARACTERS));
  return windows.map((window) => window.replace(/^\S{1,30}\s|\s\S{1,30}$/g, '')).join(' ');
}

/** One word can say no more than this, so that a loan word or two never decide. */
const MOST_PER_WORD = 40;
const FOREIGN_LEAD = 100;
const NATIVE_LEAD = 20;
const ENOUGH_NATIVE_WORDS = 3;
const LEAST_UNKNOWN_WORDS = 6;

function isForeign(
  { languages, keys, evidence }: LanguageModel,
  tagged: TaggedText,
  from: number,
  to: number,
  own: number,
): boolean {
  if (own < 0 || to - from < LEAST_WORDS) return false;
  const columns = languages.length;
  const leads = new Array<number>(columns).fill(0);
  let native = 0;
  let alien = 0;
  let known = 0;
  let unknown = 0;
  for (let i = from; i < to; i++) {
    const word = tagged.words[i];
    if (!word.isWord || word.form.length === 1) continue;
    const row = findKey(keys, word.hash) * columns;
    const here = row < 0 ? 0 : evidence[row + own];
    // Names and titles stay in their own language in any text.
    const mayBeName = i > from && kindAt(tagged.text, tagged.starts[i]) === UPPER;
    if (here > 0) known++;
    else if (!mayBeName) unknown++;
    if (row < 0) continue;
    let elsewhere = 0;
    for (let column = 0; column < columns; column++) {
      if (column === own) continue;
      elsewhere = Math.max(elsewhere, evidence[row + column]);
      const lead = Math.max(-2 * MOST_PER_WORD, Math.min(MOST_PER_WORD, evidence[row + column] - here));
      leads[column] += mayBeName && lead > 0 ? lead >> 2 : lead;
    }
    if (elsewhere - here >= NATIVE_LEAD) alien++;
    else if (here - elsewhere >= NATIVE_LEAD && ++native >= ENOUGH_NATIVE_WORDS && native > alien) return false;
  }
  if (unknown >= LEAST_UNKNOWN_WORDS && native === 0 && unknown >= 3 * known) return true;
  return alien > 2 * native && Math.max(...leads) >= FOREIGN_LEAD;
}
