import { APOSTROPHE, isAlphanumeric, kindAt, LOWER, OTHER, UPPER } from './characters.ts';
import { PLACEHOLDER } from './placeholder.ts';
import type { Span } from './span.ts';
import { GENERAL_RULES, type TokenRules } from './tokenRules.ts';
import { startsWithStarter, type Tokens, tokenise } from './tokens.ts';

export function splitSentences(text: string, rules: TokenRules = GENERAL_RULES): Span[] {
  const tokens = tokenise(text, rules);
  return findSentenceEnds(text, tokens, rules).map((end, i, all) => ({
    start: tokens.starts[i === 0 ? 0 : all[i - 1]],
    end: tokens.ends[end - 1],
  }));
}

/** For each sentence, the index after its last token. A line break alone ends none, for lines may be hard-wrapped. */
export function findSentenceEnds(text: string, tokens: Tokens, rules: TokenRules = GENERAL_RULES): number[] {
  const { starts, ends } = tokens;
  const sentenceEnds: number[] = [];
  let first = 0;
  let stopped = false;
  let quoting = false;
  for (let i = 0; i + 1 < starts.length; i++) {
    const end = ends[i];
    const next = starts[i + 1];
    if (kindAt(text, end - 1) === OTHER) {
      stopped ||= isStop(text, tokens, i, first, rules);
      if (QUOTES.includes(text[end - 1])) quoting = !quoting;
    }
    let breaks = next > end && (next - end > 1 || text.charCodeAt(end) !== 0x20) && startsBlock(text, end);
    if (breaks) quoting = false;
    else if (stopped) {
      if (closes(text, tokens, i + 1, quoting)) continue;
      breaks = opensSentence(text, tokens, i + 1);
    }
    stopped = false;
    if (breaks) {
      first = i + 1;
      sentenceEnds.push(first);
    }
  }
  if (starts.length > 0) sentenceEnds.push(starts.length);
  return sentenceEnds;
}

const STOPS = '.!?…。！？؟।';
const QUOTES = '"“”„‟«»';
const BRACKETS = ')]}';
const CONTINUERS = ',;:';
const BLOCK_START = /[^\S\r\n]*(?:\u2029|(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*(?:[\r\n]|[-*•]\s|\d{1,2}[.)]\s+[A-ZÀ-Þ]))/y;

/** Whether a blank line or a list item follows. */
function startsBlock(text: string, end: number): boolean {
  BLOCK_START.lastIndex = end;
  return BLOCK_START.test(text);
}

function isStop(text: string, { starts, ends }: Tokens, index: number, first: number, rules: TokenRules): boolean {
  if (!STOPS.includes(text[ends[index] - 1])) return false;
  if (isAlphanumeric(kindAt(text, starts[index]))) {
    const next = starts[index + 1];
    const isFinal = rules.finalAbbreviations.has(text, starts[index], ends[index]);
    if (isFinal) return kindAt(text, next) === UPPER;
    return !rules.abbreviations.has(text, starts[index], ends[index]) && startsWithStarter(text, next, rules);
  }
  const numbersItem = index === first + 1 && /^\d[\d.]{0,7}$/.test(text.slice(starts[first], ends[first]));
  return !numbersItem;
}

/** Whether a token after a stop is a closing mark, and so belongs to the sentence before it. */
function closes(text: string, { starts, ends }: Tokens, index: number, quoting: boolean): boolean {
  const start = starts[index];
  if (BRACKETS.includes(text[start])) return true;
  const isQuote = QUOTES.includes(text[start]);
  // French sets a space before its closing mark.
  if (start > ends[index - 1]) return isQuote && quoting && starts[index + 1] !== ends[index];
  return (
    isQuote ||
    STOPS.includes(text[start]) ||
    (kindAt(text, ends[index] - 1) === APOSTROPHE && kindAt(text, start) === APOSTROPHE)
  );
}

function opensSentence(text: string, { starts }: Tokens, index: number): boolean {
  const isLowQuote = text.startsWith(',,', starts[index]);
  if (CONTINUERS.includes(text[starts[index]]) && !isLowQuote) return false;
  // The first word decides, after up to two dashes or opening marks.
  for (let i = index; i < Math.min(index + 3, starts.length); i++) {
    if (text[starts[i]] === PLACEHOLDER) return true;
    const kind = kindAt(text, starts[i]);
    if (isAlphanumeric(kind)) return kind !== LOWER || text[starts[i]].toUpperCase() === text[starts[i]];
  }
  return true;
}
