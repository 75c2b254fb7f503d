import type { Cue } from '../cue.ts';

/** An article or a preposition that the source needed and the target does without. */
export const articlePreposition: Cue = {
  name: 'article-preposition',
  firing: 'rate',
  advice: 'Check whether a native writer would use this article or preposition here.',
};
