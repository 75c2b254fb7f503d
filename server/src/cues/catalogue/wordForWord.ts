import type { Cue } from '../cue.ts';

/** A stretch that follows the source word for word, where native speakers mostly build the thought otherwise. */
export const wordForWord: Cue = {
  name: 'word-for-word',
  firing: 'passage',
  charge: 'follows the source word for word',
  isWording: true,
  advice: 'Ask how you would say it with no source before you.',
};
