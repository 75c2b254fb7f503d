import {
  APOSTROPHE,
  continuesWord,
  DIGIT,
  HYPHEN,
  INVISIBLE,
  isAlphanumeric,
  isLetter,
  kindAt,
  LOWER,
  SPACE,
  UPPER,
} from './characters.ts';
import { GENERAL_RULES, type TokenRules } from './tokenRules.ts';

/** Where each token starts and ends, in order. Only spaces and invisible characters lie between tokens. */
export interface Tokens {
  readonly starts: number[];
  readonly ends: number[];
}

export function tokenise(text: string, rules: TokenRules = GENERAL_RULES): Tokens {
  const tokens: Tokens = { starts: [], ends: [] };
  let at = 0;
  while (at < text.length) {
    const kind = kindAt(text, at);
    if (kind <= INVISIBLE) at++;
    else if (!isAlphanumeric(kind)) at = add(tokens, at, symbolEnd(text, at, rules));
    else {
      const end = runEnd(text, at);
      const isPlain = kind !== DIGIT && (kindAt(text, end) === SPACE || text.charCodeAt(end) === COMMA);
      at = isPlain ? add(tokens, at, end) : addWord(tokens, text, at, end, rules);
    }
  }
  return tokens;
}

const COMMA = 0x2c;
const FULL_STOP = 0x2e;

// Repeats are bounded wherever a match can fail, so that no text takes quadratic time.
const ADDRESS =
  /(?:[a-z]{2,8}:\/\/|www\.|mailto:)[^\s\p{Cc}<>"“”«»\uFFFC]*[\p{L}\p{M}\d/=#_]|[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64}){0,8}/iuy;
const NUMBER = /\d{1,3}(?:[ \u00A0\u2007\u2009\u202F]\d{3})+(?!\d)(?:,\d+)?|\d+(?:[.,:/]\d+)*/y;
const EMOJI = '\\p{Extended_Pictographic}[\\p{Emoji_Modifier}\\p{M}\\u{E0020}-\\u{E007F}]*';
const SYMBOL = new RegExp(
  [
    "[.…]{2,}|[!?]+|[-‐‑–—]+|\\*+|=+|_+|\\$+|<+|>+|\\++|~+|,,|['‘’`]{2}",
    '[:;]-?[()DP](?![\\p{L}\\d])',
    '[#@]\\p{L}[\\p{L}\\p{M}\\d_\\u00AD]*',
    `\\p{RI}{2}|${EMOJI}(?:\\u200D${EMOJI})*`,
    '(?:[\\p{L}](?:\\p{L}|\\p{M})*|.)\\p{M}*',
  ].join('|'),
  'suy',
);
const INITIALS = /^(?:\p{L}\p{M}*){1,2}(?:\.\p{L}\p{M}*)+$|^\p{Lu}\p{M}*(?:\.?-\p{Lu}\p{M}*)?$/u;

function add(tokens: Tokens, start: number, end: number): number {
  tokens.starts.push(start);
  tokens.ends.push(end);
  return end;
}

/** Where a sticky pattern's match at `start` ends; `start` where there is none. */
function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

function runEnd(text: string, start: number): number {
  let end = start;
  while (continuesWord(kindAt(text, end))) end++;
  return end;
}

function symbolEnd(text: string, start: number, rules: TokenRules): number {
  const next = kindAt(text, start + 1);
  if (next === SPACE && text.charCodeAt(start) < 0x80) return start + 1;
  if (kindAt(text, start) === APOSTROPHE && isLetter(next)) {
    const end = runEnd(text, start + 1);
    if (rules.wholeWords.has(text, start, end) && kindAt(text, end) !== APOSTROPHE) return end;
  }
  return matchEnd(SYMBOL, text, start);
}

/** Adds the tokens of a word whose first run of letters and digits ends at `firstEnd`, and gives where they end. */
function addWord(tokens: Tokens, text: string, start: number, firstEnd: number, rules: TokenRules): number {
  let end = firstEnd;
  if (kindAt(text, end) !== SPACE && kindAt(text, end + 1) !== SPACE) {
    const addressEnd = matchEnd(ADDRESS, text, start);
    if (addressEnd > start) return add(tokens, start, addressEnd);
  }
  if (kindAt(text, start) === DIGIT) end = runEnd(text, matchEnd(NUMBER, text, start));
  if (kindAt(text, end) === APOSTROPHE && rules.elisions.has(text, start, end + 1)) {
    if (!rules.wholeWords.has(text, start, runEnd(text, end + 1))) return add(tokens, start, end + 1);
  }
  while (joins(text, start, end, rules)) end = runEnd(text, end + 1);
  if (text[end] === '$' && end - start <= 2 && kindAt(text, start) === UPPER) return add(tokens, start, end + 1);
  if (text.charCodeAt(end) === FULL_STOP && keepsFullStop(text, start, end, rules)) return add(tokens, start, end + 1);
  if (end === firstEnd || rules.wholeWords.has(text, start, end)) return add(tokens, start, end);
  return addWithEnclitics(tokens, text, start, end, rules);
}

/** Whether the character at `at` ties the word so far to what follows. */
function joins(text: string, start: number, at: number, rules: TokenRules): boolean {
  const next = kindAt(text, at + 1);
  if (!isAlphanumeric(next)) return false;
  const kind = kindAt(text, at);
  if (kind === APOSTROPHE) return next !== DIGIT;
  if (kind === HYPHEN) {
    const isCode = next === DIGIT && kindAt(text, at - 1) === DIGIT;
    return !rules.splitsHyphens || isCode || rules.prefixes.has(text, start, at + 1);
  }
  switch (text[at]) {
    case '_':
      return true;
    case '&':
      return next === UPPER && kindAt(text, start) === UPPER;
    case '.':
      // A capital that starts a longer word shows a missing space; one that stands alone is an initial.
      if (next === UPPER) return text.charCodeAt(runEnd(text, at + 1)) === FULL_STOP && !hasSecondLetter(text, at + 1);
      return next === LOWER || !rules.numberAbbreviations.has(text, start, at + 1);
    default:
      return false;
  }
}

const SECOND_LETTER = /.[\p{M}\p{Cf}]*[\p{L}\d]/suy;
const hasSecondLetter = (text: string, start: number): boolean => matchEnd(SECOND_LETTER, text, start) > start;

function keepsFullStop(text: string, start: number, stop: number, rules: TokenRules): boolean {
  if (text[stop + 1] === '.' && text[stop + 2] === '.') return false;
  if (rules.abbreviations.has(text, start, stop + 1)) return true;
  let next = stop + 1;
  while (next < text.length && kindAt(text, next) === SPACE) next++;
  const following = kindAt(text, next);
  if (following === DIGIT && rules.numberAbbreviations.has(text, start, stop + 1)) return true;
  if (kindAt(text, start) === DIGIT) return rules.dottedOrdinals && stop - start <= 2 && isLetter(following);
  if (!hasSecondLetter(text, start) && runEnd(text, start) === stop) {
    return kindAt(text, start) === UPPER ? next < text.length : following === LOWER;
  }
  return text[stop - 2] === '.' || text[stop - 3] === '.' ? INITIALS.test(text.slice(start, stop)) : false;
}

const LONGEST_ENCLITIC = 12;
const MOST_ENCLITICS = 3;

function addWithEnclitics(tokens: Tokens, text: string, start: number, end: number, rules: TokenRules): number {
  const cuts = [end];
  while (cuts.length <= MOST_ENCLITICS) {
    const last = cuts[0];
    let cut = Math.max(start + 1, last - LONGEST_ENCLITIC);
    while (cut < last && !rules.enclitics.has(text, cut, last)) cut++;
    if (cut === last) break;
    while (continuesWord(kindAt(text, cut)) && !isAlphanumeric(kindAt(text, cut))) cut++;
    cuts.unshift(cut);
  }
  return cuts.reduce((from, to) => add(tokens, from, to), start);
}
