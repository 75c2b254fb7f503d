import { type Cue, countTokens } from '../cue.ts';

/** A passive. One that names its agent is the worst, for it turns active with nothing lost. */
export const passive: Cue = {
  name: 'passive',
  firing: 'rate',
  advice: 'Try the active voice, or an impersonal form where the agent does not matter.',
  weigh(site) {
    if (site.is('neverPassive', site.to - 1)) return 0;
    return countTokens(site.from, site.to + 2, (token) => site.is('agent', token)) > 0 ? 2 : 1;
  },
};
