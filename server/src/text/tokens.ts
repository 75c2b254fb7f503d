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
  MARK,
  runEnd,
  SPACE,
  UPPER,
} from './characters.ts';
import { GENERAL_RULES, type TokenRules } from './tokenRules.ts';
import { spellingOf } from './typography.ts';

/** Where each token starts and ends, in order. Only spaces and invisible characters lie between tokens. */
export interface Tokens {
  readonly starts: number[];
  readonly ends: number[];
}

export function tokenise(text: string, rules: TokenRules = GENERAL_RULES): Tokens {
  const tokens: Tokens = { starts: [], ends: [] };
  let at = 0;
  while (at < text.length) {
    const kind = text.charCodeAt(at) === BLANK ? SPACE : kindAt(text, at);
    if (kind <= INVISIBLE) at++;
    else if (!isAlphanumeric(kind)) at = add(tokens, at, symbolEnd(text, at, rules));
    else {
      const end = runEnd(text, at);
      const next = end < text.length ? text.charCodeAt(end) : BLANK;
      const isPlain = kind !== DIGIT && (next === BLANK || next === COMMA || kindAt(text, end) === SPACE);
      at = isPlain ? add(tokens, at, end) : addWord(tokens, text, at, end, rules);
    }
  }
  return tokens;
}

const BLANK = 0x20;
const COMMA = 0x2c;
const FULL_STOP = 0x2e;

// Repeats are bounded wherever a match can fail, so that no text takes quadratic time. Unicode classes take milliseconds
// to compile, so the patterns that every text meets have none.
const LOCAL = '\\w+\\-\\u00C0-\\u036F';
const ADDRESS = new RegExp(
  `(?:[a-zA-Z]{2,8}://|[wW]{3}\\.|mailto:)[^\\s<>"“”«»\\uFFFC\\0-\\x1F\\x7F-\\x9F]*[${LOCAL}/=#]|[${LOCAL}.]{1,64}@[${LOCAL}]{1,64}(?:\\.[${LOCAL}]{1,64}){0,8}`,
  'y',
);
const NUMBER = /\d{1,3}(?:[ \u00A0\u2007\u2009\u202F]\d{3})+(?!\d)(?:,\d+)?|\d+(?:[.,:/]\d+)*/y;
const PUNCTUATION =
  /[.…]{2,}|[!?]+|[-‐‑–—]+|([*=_$<>+~])\1*|,,|['‘’`]{2}|[:;]-?[()DP](?![\w\u00C0-\u036F])|[ -¿‐-›€\uFFFC]/y;
const EMOJI = '\\p{Extended_Pictographic}[\\p{Emoji_Modifier}\\p{M}\\u{E0020}-\\u{E007F}]*';
const SYMBOL = new RegExp(`\\p{RI}{2}|${EMOJI}(?:\\u200D${EMOJI})*|\\p{L}[\\p{L}\\p{M}]*|.\\p{M}*`, 'suy');
const INITIALS = /^[^.\d]{1,2}(?:\.[^.\d])+$|^[A-ZÀ-Þ]-[A-ZÀ-Þ]$/;
const LONGEST_INITIALS = 16;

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

function symbolEnd(text: string, start: number, rules: TokenRules): number {
  const next = kindAt(text, start + 1);
  if (next === SPACE && text.charCodeAt(start) < 0x80) return start + 1;
  if (kindAt(text, start) === APOSTROPHE && isLetter(next)) {
    const end = runEnd(text, start + 1);
    if (rules.wholeWords.has(text, start, end) && kindAt(text, end) !== APOSTROPHE) return end;
  }
  if (isLetter(next) && (text[start] === '#' || text[start] === '@')) return handleEnd(text, start);
  const end = next === MARK ? start : matchEnd(PUNCTUATION, text, start);
  return end > start ? end : matchEnd(SYMBOL, text, start);
}

function handleEnd(text: string, start: number): number {
  let end = runEnd(text, start + 1);
  while (text[end] === '_') end = runEnd(text, end + 1);
  return end;
}

/** Adds the tokens of a word whose first run of letters and digits ends at `firstEnd`, and gives where they end. */
function addWord(tokens: Tokens, text: string, start: number, firstEnd: number, rules: TokenRules): number {
  let end = firstEnd;
  if (kindAt(text, end + 1) !== SPACE && ':.@+-_'.includes(text[end])) {
    const addressEnd = matchEnd(ADDRESS, text, start);
    if (addressEnd > start) return add(tokens, start, addressEnd);
  }
  if (kindAt(text, start) === DIGIT) end = runEnd(text, matchEnd(NUMBER, text, start));
  if (kindAt(text, end) === APOSTROPHE && rules.elisions.has(text, start, end + 1)) {
    if (!rules.wholeWords.has(text, start, runEnd(text, end + 1))) return add(tokens, start, end + 1);
  }
  while (joins(text, start, end, rules)) end = runEnd(text, end + 1);
  // Text that was once tokenised often has "the Commission' s".
  if (kindAt(text, end) === APOSTROPHE && text.startsWith(' s', end + 1) && runEnd(text, end + 2) === end + 3) end += 3;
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

function hasSecondLetter(text: string, start: number): boolean {
  let at = start + 1;
  while (kindAt(text, at) === MARK || kindAt(text, at) === INVISIBLE) at++;
  return isAlphanumeric(kindAt(text, at));
}

function keepsFullStop(text: string, start: number, stop: number, rules: TokenRules): boolean {
  if (text.startsWith('...', stop)) return false;
  if (rules.abbreviations.has(text, start, stop + 1)) return true;
  let next = stop + 1;
  while (next < text.length && kindAt(text, next) === SPACE) next++;
  const following = kindAt(text, next);
  if (following === DIGIT && rules.numberAbbreviations.has(text, start, stop + 1)) return true;
  if (kindAt(text, start) === DIGIT) {
    return rules.dottedOrdinals && stop - start <= 2 && isLetter(following) && !startsWithStarter(text, next, rules);
  }
  if (stop - start > LONGEST_INITIALS) return false;
  const spelling = spellingOf(text.slice(start, stop));
  if (spelling.length > 1) return INITIALS.test(spelling);
  if (kindAt(text, start) !== UPPER) return following === LOWER;
  return next < text.length && !startsWithStarter(text, next, rules);
}

export const startsWithStarter = (text: string, start: number, rules: TokenRules): boolean =>
  kindAt(text, start) === UPPER && rules.starters.has(text, start, runEnd(text, start));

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
