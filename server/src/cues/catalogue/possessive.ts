import { type Cue, countTokens } from '../cue.ts';

/** A possessive where the owner is plain: worst with a part of the body, or after another in the sentence. */
export const possessive: Cue = {
  name: 'possessive',
  firing: 'rate',
  advice: 'Where the owner is plain, the article alone is enough.',
  weigh(site) {
    const isStressed = site.is('own', site.from + 1) || site.is('own', site.to) || site.is('focus', site.from - 1);
    if (isStressed || site.is('ownedByNeed', site.to - 1)) return 0;
    // German “Ihr” is the reader's; “ihr” is somebody else's, who needs naming.
    if (site.is('polite', site.from) && !site.isCapitalised(site.from)) return 0;
    const earlier = countTokens(site.sentence.from, site.from, (token) => site.tag(token).features.Poss === 'Yes');
    return (site.is('bodyPart', site.to - 1) ? 3 : 1) + earlier;
  },
};
