import type { Cue } from '../cue.ts';

/** Wording copied from another language, from the calque lists. */
export const calque: Cue = {
  name: 'calque',
  firing: 'always',
  charge: 'reads as a calque',
  advice: 'Say it as a native writer would.',
};
