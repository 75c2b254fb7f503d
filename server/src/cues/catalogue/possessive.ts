import { type Cue, countTokens } from '../cue.ts';

/**
 * A possessive where the owner is plain: with a part of the body, with a thing that one simply has (a computer, a
 * password), or after another in the sentence. Any other may well say whose thing it is.
 */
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
    if (site.is('bodyPart', site.to - 1)) return 3 + earlier;
    return earlier > 0 || site.is('belonging', site.to - 1) ? 1 + earlier : 0;
  },
};
