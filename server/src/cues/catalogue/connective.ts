import type { Cue } from '../cue.ts';

/** A logical link spelt out. At the head of a sentence it weighs most on the reader. */
export const connective: Cue = {
  name: 'connective',
  firing: 'rate',
  isWording: true,
  advice: 'The link is often clear without the word: drop it, or use a lighter one.',
  weigh: (site) => (site.from === site.sentence.from ? 2 : 1),
};
