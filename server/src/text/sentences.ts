import { APOSTROPHE, isAlphanumeric, kindAt, LOWER, UPPER } from './characters.ts';
import type { Span } from './span.ts';
import { GENERAL_RULES, type TokenRules } from './tokenRules.ts';
import { type Tokens, tokenise } from './tokens.ts';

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
  for (let i = 0; i + 1 < starts.length; i++) {
    const end = ends[i];
    const next = starts[i + 1];
    const last = text.charCodeAt(end - 1);
    if (last < 0x41 || last > 0x7a) stopped ||= isStop(text, tokens, i, first, rules);
    let breaks = (next - end > 1 || text.charCodeAt(end) !== 0x20) && startsBlock(text, end, next);
    if (stopped && !breaks) {
      if (closes(text, tokens, i + 1)) continue;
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
const CLOSERS = ')]}"“”«»';
const CONTINUERS = ',;:';
const BLOCK_START = /[^\S\r\n]*(?:\u2029|(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*(?:[\r\n]|[-*•]\s|\d{1,2}[.)]\s+\p{Lu}))/uy;

/** Whether a blank line or a list item follows. */
function startsBlock(text: string, end: number, next: number): boolean {
  BLOCK_START.lastIndex = end;
  return next > end && BLOCK_START.test(text);
}

function isStop(text: string, { starts, ends }: Tokens, index: number, first: number, rules: TokenRules): boolean {
  if (!STOPS.includes(text[ends[index] - 1])) return false;
  if (isAlphanumeric(kindAt(text, starts[index]))) {
    return rules.finalAbbreviations.has(text, starts[index], ends[index]) && kindAt(text, starts[index + 1]) === UPPER;
  }
  const numbersItem = index === first + 1 && /^\d[\d.]{0,7}$/.test(text.slice(starts[first], ends[first]));
  return !numbersItem;
}

/** Whether a token after a stop is a closing mark, and so belongs to the sentence before it. */
function closes(text: string, { starts, ends }: Tokens, index: number): boolean {
  const start = starts[index];
  const isMark =
    CLOSERS.includes(text[start]) ||
    (kindAt(text, start) === APOSTROPHE && !isAlphanumeric(kindAt(text, ends[index] - 1)));
  if (start === ends[index - 1]) return isMark || STOPS.includes(text[start]);
  // French sets a space inside its quotation marks, and there the direction shows which one closes.
  return isMark && starts[index + 1] !== ends[index] && !'«“'.includes(text[start]);
}

function opensSentence(text: string, { starts }: Tokens, index: number): boolean {
  if (CONTINUERS.includes(text[starts[index]])) return false;
  // The first word decides, after up to two dashes or opening marks.
  for (let i = index; i < Math.min(index + 3, starts.length); i++) {
    const kind = kindAt(text, starts[i]);
    if (isAlphanumeric(kind)) return kind !== LOWER || text[starts[i]].toUpperCase() === text[starts[i]];
  }
  return true;
}
