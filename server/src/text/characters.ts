export const SPACE = 1;
/** Soft hyphens, joiners and direction marks: part of a word when inside one, and otherwise nothing. */
export const INVISIBLE = 2;
export const MARK = 3;
export const DIGIT = 4;
export const UPPER = 5;
/** Any letter that is not a capital. */
export const LOWER = 6;
export const APOSTROPHE = 7;
export const HYPHEN = 8;
export const OTHER = 9;

const PATTERNS: readonly [RegExp, number][] = [
  [/[\s\p{Cc}\u200B]/u, SPACE],
  [/\p{Cf}/u, INVISIBLE],
  [/['‘’‚‛ʼ´`′‹›]/u, APOSTROPHE],
  [/[-‐‑]/u, HYPHEN],
  [/\p{M}/u, MARK],
  [/\p{Nd}/u, DIGIT],
  [/[\p{Lu}\p{Lt}]/u, UPPER],
  [/\p{L}/u, LOWER],
];

const kinds = new Uint8Array(0x10000);
const bases = new Uint16Array(0x10000);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  const kind = PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? OTHER;
  const base = kind === APOSTROPHE ? "'" : kind === HYPHEN ? '-' : character.normalize('NFD').toLowerCase();
  kinds[code] = kind;
  bases[code] = base.charCodeAt(0);
  return kind;
}

/** The kind of the UTF-16 unit at `index`; past the end of the text it is SPACE. */
export function kindAt(text: string, index: number): number {
  if (index >= text.length) return SPACE;
  const code = text.charCodeAt(index);
  return kinds[code] || classify(code);
}

export const isLetter = (kind: number): boolean => kind === LOWER || kind === UPPER;
export const isAlphanumeric = (kind: number): boolean => kind >= DIGIT && kind <= LOWER;
export const continuesWord = (kind: number): boolean => kind >= INVISIBLE && kind <= LOWER;

/** Where the run of letters, digits and their marks from `start` ends. */
export function runEnd(text: string, start: number): number {
  let end = start;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code >= 0x61 && code <= 0x7a) continue;
    if (code === 0x20 || !continuesWord(kindAt(text, end))) break;
  }
  return end;
}

/** A hash of a stretch of text that ignores case, accents, spaces, invisible characters and the style of apostrophe. */
export function looseHash(text: string, start = 0, end = text.length): number {
  let hash = 0;
  for (let i = start; i < end; i++) {
    const kind = kindAt(text, i);
    if (kind > MARK) hash = Math.imul(hash ^ bases[text.charCodeAt(i)], 0x01000193);
  }
  return hash >> 1;
}
