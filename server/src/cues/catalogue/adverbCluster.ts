import { type Cue, countTokens } from '../cue.ts';

const NEARBY_TOKENS = 12;

/** A derived adverb (-ly, -mente) close behind another. */
export const adverbCluster: Cue = {
  name: 'adverb-cluster',
  firing: 'rate',
  isWording: true,
  advice: 'Turn one of the adverbs into a phrase or a stronger verb, or drop it.',
  weigh: (site) => countTokens(site.from - NEARBY_TOKENS, site.from, (token) => site.is('derivedAdverb', token)),
};
