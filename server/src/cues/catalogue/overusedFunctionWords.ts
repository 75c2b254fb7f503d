import type { MinedCue } from '../cue.ts';

/** Grammatical words alone, such as "as well as". */
export const overusedFunctionWords: MinedCue = {
  name: 'overused-function-words',
  firing: 'passage',
  isWording: true,
  advice: 'Translations carry this over where native writers do without. Try dropping it, or a lighter word.',
  shape:
    /^(ADV( ADV)?( ADP| SCONJ)?|(ADP )?SCONJ|ADP (DET )?PRON( SCONJ)?|ADP ADV( ADP| SCONJ)?|ADP|DET|PRON( AUX)?|AUX)$/,
};
