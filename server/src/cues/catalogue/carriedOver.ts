import type { Cue } from '../cue.ts';
import { possessive } from './possessive.ts';
import { subjectPronoun } from './subjectPronoun.ts';

const REPEATED = 2;

/** A pronoun or a possessive that stands opposite the source's own, though its sentence has already said who is meant. */
export const carriedOver: Cue = {
  name: 'carried-over',
  firing: 'passage',
  charge: 'is carried over from the source',
  advice: 'The sentence already shows who is meant: try it without.',
  weigh(site) {
    const base = site.to - site.from > 1 ? possessive : subjectPronoun;
    const weight = base.weigh?.(site) ?? 0;
    return weight >= REPEATED ? weight : 0;
  },
};
