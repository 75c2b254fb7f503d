import { looseHash } from './characters.ts';

/** What `server/languages/CODE/tokens.json` holds. Each list is one string of items with spaces between. */
export interface TokenData {
  /** Keep their full stop, and never end a sentence: "Dr.". */
  readonly abbreviations?: string;
  /** Keep their full stop, and end a sentence where a capital follows: "etc.". */
  readonly finalAbbreviations?: string;
  /** Abbreviations only before a number, for they are words too: "no.". */
  readonly numberAbbreviations?: string;
  /** Words that, with a capital, begin a sentence even after an initial, an ordinal or "U.S.": "The". */
  readonly starters?: string;
  /** Tokens that end with their apostrophe: "l'". */
  readonly elisions?: string;
  /** Split from the end of a word: "n't", "-il". */
  readonly enclitics?: string;
  /** Words that begin with an apostrophe, or that the other rules would split: "'t", "rendez-vous". */
  readonly wholeWords?: string;
  /** Whether a hyphen between words is a token of its own, except after one of `prefixes`. */
  readonly splitsHyphens?: boolean;
  readonly prefixes?: string;
  /** Whether "3." is an ordinal number. */
  readonly dottedOrdinals?: boolean;
}

/** Forms that are matched in place, whatever their case, accents and typography. */
class FormSet {
  readonly #hashes: ReadonlySet<number>;
  /** No match is longer than this, even with decomposed accents and soft hyphens. */
  readonly #reach: number;

  constructor(list = '') {
    const forms = list.split(' ').filter(Boolean);
    this.#hashes = new Set(forms.map((form) => looseHash(form)));
    this.#reach = 3 * Math.max(0, ...forms.map((form) => form.length));
  }

  has(text: string, start: number, end: number): boolean {
    return end - start <= this.#reach && this.#hashes.has(looseHash(text, start, end));
  }
}

export const compileTokenRules = (data: TokenData) => ({
  abbreviations: new FormSet(`${data.abbreviations ?? ''} ${data.finalAbbreviations ?? ''}`),
  finalAbbreviations: new FormSet(data.finalAbbreviations),
  numberAbbreviations: new FormSet(data.numberAbbreviations),
  starters: new FormSet(data.starters),
  elisions: new FormSet(data.elisions),
  enclitics: new FormSet(data.enclitics),
  wholeWords: new FormSet(data.wholeWords),
  prefixes: new FormSet(data.prefixes),
  splitsHyphens: data.splitsHyphens ?? false,
  dottedOrdinals: data.dottedOrdinals ?? false,
});

export type TokenRules = Readonly<ReturnType<typeof compileTokenRules>>;

/** For text in no known language. */
export const GENERAL_RULES: TokenRules = compileTokenRules({});
