import type { Cue } from '../cue.ts';

/** A word that looks like the source's word and means something else. It is false only opposite its twin. */
export const falseFriend: Cue = {
  name: 'false-friend',
  firing: 'always',
  charge: 'looks like the source’s word, but is a false friend',
  isWording: true,
  advice: 'Check what the source means.',
};
