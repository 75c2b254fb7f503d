const PLAIN = /^[a-zA-Z0-9à-ÿÀ-Þ.]*'?$|^,$/;

/** All but those that hold an emoji together. It takes milliseconds to compile, so most texts are spared it. */
const INVISIBLE = /(?!\u200D\p{Extended_Pictographic}|[\u{10000}-\u{10FFFF}])\p{Cf}/gu;

/** Composes accents, drops invisible characters, and gives one spelling to each kind of quotation mark, dash and space. */
export function normaliseTypography(text: string): string {
  return (/\p{Cf}/u.test(text) ? text.replace(INVISIBLE, '') : text)
    .normalize('NFC')
    .replace(/[‘’‚‛ʼ´`′‹›]/g, "'")
    .replace(/[“”„‟«»″]|''|^,,$/g, '"')
    .replace(/[-‐‑‒–—―−]+/g, '-')
    .replace(/[…ﬀ-ﬆĳĲ\u00A0\u2007\u2009\u202F]/g, (character) => character.normalize('NFKC'));
}

/** The spelling under which a token is looked up and counted. */
export const wordForm = (token: string): string => spellingOf(token).toLowerCase();

/** A token's form with its case kept. */
export const spellingOf = (token: string): string =>
  PLAIN.test(token) ? token : normaliseTypography(token).replace("' s", "'s");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

// A Unicode class takes milliseconds to compile, so the usual words are spared them.
const isAddress = (form: string): boolean =>
  /[@#_/:\\]/.test(form) || (/..\.../.test(form) && /[\p{L}\d]{2}\.[\p{L}\d]{2}/u.test(form));
const hasLetter = (form: string): boolean => /[a-z]/.test(form) || (/[^ -~]/.test(form) && /\p{L}/u.test(form));

/** False for punctuation, numbers, symbols, addresses, identifiers and placeholders. */
export const isWordForm = (form: string): boolean => hasLetter(form) && !isAddress(form);
