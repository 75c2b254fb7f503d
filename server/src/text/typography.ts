const PLAIN = /^[a-zA-Z0-9à-ÿÀ-Þ.]*$/;

/** Composes accents, drops invisible characters, and gives one spelling to each kind of quotation mark, dash and space. */
export function normaliseTypography(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .replace(/[\u00AD\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/g, '')
    .normalize('NFC')
    .replace(/[‘’‚‛ʼ´`′‹›]/g, "'")
    .replace(/[“”„‟«»″]|''|^,,$/g, '"')
    .replace(/[-‐‑‒–—―−]+/g, '-')
    .replace(/[…ﬀ-ﬆĳĲ\u00A0\u2007\u2009\u202F]/g, (character) => character.normalize('NFKC'));
}

/** The spelling under which a token is looked up and counted. */
export const wordForm = (token: string): string => normaliseTypography(token).toLowerCase();

const ADDRESS = /[@#_/:\\]|[\p{L}\d]{2}\.[\p{L}\d]{2}/u;

/** False for punctuation, numbers, symbols, addresses, identifiers and placeholders. */
export const isWordForm = (form: string): boolean =>
  /^[a-zà-ö]+$/.test(form) || (/\p{L}/u.test(form) && !ADDRESS.test(form));
