import type { MinedCue } from '../cue.ts';

/** A set phrase with a content word in it, such as "in the framework of". */
export const overusedPhrase: MinedCue = {
  name: 'overused-phrase',
  firing: 'passage',
  isWording: true,
  advice:
    'Translators reach for this more than native writers do. Try a plainer word, or recast the clause without it.',
  shape:
    /^(ADP (DET )?(ADJ )?NOUN( ADP| SCONJ| PART)?|DET NOUN SCONJ|VERB( PRON ADJ| (DET )?NOUN ADP| ADP| SCONJ| PART)?|AUX ADJ( ADP| SCONJ| PART)?)$/,
};
