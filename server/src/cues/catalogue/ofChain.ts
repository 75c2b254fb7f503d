import { type Cue, countTokens } from '../cue.ts';

const NOMINAL = new Set(['NOUN', 'ADJ', 'DET']);

/** Nouns strung together by "of". A chain with a name in it is mostly a title, which cannot be reworded. */
export const ofChain: Cue = {
  name: 'of-chain',
  firing: 'rate',
  advice: 'Turn one of the nouns into a verb, an adjective or a compound.',
  weigh(site) {
    const links = countTokens(site.from, site.to, (token) => site.is('of', token));
    const nominals = countTokens(
      site.from,
      site.to,
      (token) => !site.is('of', token) && NOMINAL.has(site.tag(token).pos),
    );
    return links + nominals === site.to - site.from ? links - 1 : 0;
  },
};
