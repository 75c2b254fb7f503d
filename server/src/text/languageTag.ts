import { capitalised } from './typography.ts';

/** Writes a language tag as BCP 47 does: `pt_br` gives `pt-BR`. A POSIX encoding or modifier is dropped. */
export function normaliseLanguageTag(tag: string): string {
  const [language, ...subtags] = tag
    .trim()
    .toLowerCase()
    .replace(/[.@].*/s, '')
    .split(/[-_]/);
  return [shortestCode(language), ...subtags.map(subtagCase)].join('-');
}

/** Subtitle and terminology tools write ISO 639-2: `ita`, and `ger` as well as `deu`. */
function shortestCode(language: string): string {
  const canonical = /^[a-z]{3}$/.test(language) ? Intl.getCanonicalLocales(language)[0] : language;
  return canonical.length === 2 ? canonical : language;
}

/** The language without script or region: `pt-BR` gives `pt`. */
export const baseLanguage = (tag: string): string => normaliseLanguageTag(tag).split('-')[0];

function subtagCase(subtag: string): string {
  if (subtag.length === 2) return subtag.toUpperCase();
  return subtag.length === 4 ? capitalised(subtag) : subtag;
}
