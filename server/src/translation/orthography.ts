// How a language's word forms are written: their case and typography, and the spaces between them.
import type { Splitter } from '../alignment/units.ts';
import { isAlphanumeric, kindAt } from '../text/characters.ts';
import { Votes } from './votes.ts';

/** Pairs of a form and its habit. Only habits that differ from the usual are listed. */
export type Orthography = Record<'spellings' | 'gapsBefore' | 'gapsAfter', [form: string, habit: string][]>;

export const endsSentence = (form: string): boolean => /^[.!?…]+$/.test(form);
export const isWordlike = (form: string): boolean => isAlphanumeric(kindAt(form, 0));
const endsLikeWord = (form: string): boolean => isAlphanumeric(kindAt(form, form.length - 1));

const usualGapBefore = (form: string) =>
  /^(?:[.,;:!?…)\]%]+|n't|'(?:s|d|m|re|ve|ll)|-\p{L}+|[”’])$/u.test(form) ? '' : ' ';
const usualGapAfter = (form: string) => (/^(?:[([¿¡“‘]|\p{L}+')$/u.test(form) ? '' : ' ');
const usualSpelling = (form: string) => form.replace(/^[“”]$/, '"').replace(/^[‘’]$/, "'");

/** One form stands for all quotation marks, but those that open are written unlike those that close. */
export function withPairedQuotes(forms: readonly string[]): string[] {
  let double = 0;
  // A single mark on its own is an apostrophe, which is written as a closing mark is.
  let single = forms.indexOf("'") === forms.lastIndexOf("'") ? 1 : 0;
  return forms.map((form) => (form === '"' ? '“”'[double++ % 2] : form === "'" ? '‘’'[single++ % 2] : form));
}

export function learnOrthography(texts: Iterable<string>, split: Splitter): Orthography {
  const [spellings, gapsBefore, gapsAfter] = [new Votes(), new Votes(), new Votes()];
  for (const text of texts) {
    const tokens = split(text);
    const forms = withPairedQuotes(tokens.map(({ word }) => word));
    let isFirst = true;
    tokens.forEach(({ start, end }, i) => {
      const form = forms[i];
      const written = text.slice(start, end);
      // A capital at the start of a sentence tells nothing, so it decides only where nothing else does.
      if (isFirst && isWordlike(form)) spellings.add(form, uncapitalised(written), 1e-6);
      else if (written !== '`') spellings.add(form, written, 1);
      isFirst = endsSentence(form) || (isFirst && !isWordlike(form)) || form === '“';
      if (i === 0) return;
      const gap = text.slice(tokens[i - 1].end, start).replace(/^(?![\u00A0\u202F]$).+/s, ' ');
      if (endsLikeWord(forms[i - 1]) || form === '”') gapsBefore.add(form, gap, 1);
      else if (isWordlike(form)) gapsAfter.add(forms[i - 1], gap, 1);
    });
  }
  return {
    spellings: spellings.winners(usualSpelling),
    gapsBefore: gapsBefore.winners(usualGapBefore),
    gapsAfter: gapsAfter.winners(usualGapAfter),
  };
}

const uncapitalised = (word: string): string =>
  word.slice(1) === word.slice(1).toLowerCase() ? word.toLowerCase() : word;

/** Takes forms whose quotation marks are paired. */
export function createWriter(orthography: Orthography) {
  const spellings = new Map(orthography.spellings);
  const gapsBefore = new Map(orthography.gapsBefore);
  const gapsAfter = new Map(orthography.gapsAfter);
  return {
    spell: (form: string): string => spellings.get(form) ?? usualSpelling(form),
    gap(left: string, right: string): string {
      const after = gapsAfter.get(left) ?? usualGapAfter(left);
      return after === ' ' ? (gapsBefore.get(right) ?? usualGapBefore(right)) : after;
    },
  };
}

export type Writer = ReturnType<typeof createWriter>;
