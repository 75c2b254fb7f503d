import type { Cue } from '../cue.ts';

/** A progressive form. With a verb of state it is surely copied. */
export const progressive: Cue = {
  name: 'progressive',
  firing: 'rate',
  advice: 'Use the simple tense, unless it matters that the action is under way.',
  weigh: (site) => (site.is('stative', site.to - 1) ? 2 : 1),
};
