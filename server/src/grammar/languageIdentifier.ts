import { hashText } from '../collections/hash.ts';
import { findKey } from '../collections/hashedLists.ts';
import { kindAt, UPPER } from '../text/characters.ts';
import { normaliseTypography } from '../text/typography.ts';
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

/** The commonest words of Galician and Afrikaans that their relatives lack. Most of their other words are shared. */
const GALICIAN =
  'non unha unhas xa moi máis tamén coa cun cunha dun dunha nun nunha polo pola ten hai co sen cando un en é ou ao';
const AFRIKAANS = 'nie vir ek jy hy sy hulle baie sal wees asseblief hierdie deur slegs moenie';
const RELATIVES: Record<string, ReadonlySet<string> | undefined> = {
  pt: new Set(GALICIAN.split(' ')),
  es: new Set(GALICIAN.split(' ')),
  nl: new Set(AFRIKAANS.split(' ')),
};
/** One of those tells only where the language has less evidence for it than this, and only in this share of a text. */
const RELATIVE_EVIDENCE = 35;
const RELATIVE_SHARE = 0.015;

/** What the passages that fit one language best have in common. */
interface Votes {
  words: number;
  lead: number;
  /** Of the words that are no names: how many, and how many of them the language has; and the same for short words. */
  common: number;
  known: number;
  short: number;
  knownShort: number;
  /** The words that belong to a close relative of the language. */
  relative: number;
}

function identify(model: LanguageModel, text: string): string | undefined {
  const words = letterRuns(sampleOf(text));
  const votes = model.languages.map(
    (): Votes => ({ words: 0, lead: 0, common: 0, known: 0, short: 0, knownShort: 0, relative: 0 }),
  );
  // Passages vote one by one, so that quotations in another language do not spoil the fit of the main one.
  const size = Math.ceil(words.length / Math.max(1, Math.round(words.length / PASSAGE_WORDS)));
  for (let start = 0; start < words.length; start += size) addVote(model, words.slice(start, start + size), votes);
  const winner = votes.reduce((best, vote) => (vote.words > best.words ? vote : best));
  return fits(winner) ? model.languages[votes.indexOf(winner)] : undefined;
}

function addVote({ languages, keys, evidence }: LanguageModel, passage: readonly string[], votes: Votes[]): void {
  const rows: number[] = [];
  const totals = new Array<number>(languages.length).fill(0);
  let capitals = 0;
  for (const word of passage) {
    const row = findKey(keys, hashText(word.toLowerCase())) * languages.length;
    rows.push(row);
    for (let column = 0; row >= 0 && column < totals.length; column++) totals[column] += evidence[row + column];
    if (kindAt(word, 0) === UPPER) capitals++;
  }
  const best = totals.indexOf(Math.max(...totals));
  const vote = votes[best];
  const relatives = RELATIVES[languages[best]];
  vote.words += passage.length;
  vote.lead += totals[best] - Math.max(0, ...totals.toSpliced(best, 1));
  for (let i = 0; i < passage.length; i++) {
    const word = passage[i];
    const here = rows[i] < 0 ? 0 : evidence[rows[i] + best];
    if (here < RELATIVE_EVIDENCE && relatives?.has(word.toLowerCase())) vote.relative++;
    if (here === 0 && kindAt(word, 0) === UPPER && capitals < passage.length) continue;
    vote.common++;
    if (here > 0) vote.known++;
    if (word.length > SHORT_WORD) continue;
    vote.short++;
    if (here >= SHORT_EVIDENCE) vote.knownShort++;
  }
}

/** A neighbouring language shares many words, but neither most of them nor nearly all the short ones. */
function fits({ words, lead, common, known, short, knownShort, relative }: Votes): boolean {
  if (words < LEAST_WORDS || lead < LEAST_LEAD || relative > RELATIVE_SHARE * words) return false;
  return known / common + (knownShort + 1) / (short + 1) >= LEAST_FIT - CHANCE_IN_FIT / Math.sqrt(common);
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
