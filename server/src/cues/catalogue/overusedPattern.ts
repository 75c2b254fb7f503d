import type { MinedCue } from '../cue.ts';

/** Fixed words around a slot for any word of a kind, such as "in order to" and a verb. */
export const overusedPattern: MinedCue = {
  name: 'overused-pattern',
  firing: 'passage',
  advice: 'This construction tends to follow the source. Ask how you would build the clause from scratch.',
  shape:
    /^(ADP (DET )?<NOUN> ADP|(ADP|SCONJ) <VERB:Ger>|AUX (AUX )?<(ADJ|VERB:Part)> (ADP|SCONJ|PART)|PRON AUX <ADJ> (ADP|SCONJ|PART)|(VERB|AUX) PRON (ADP|PART) <VERB:Inf>|AUX AUX <VERB:Part>|PRON AUX <VERB:Inf>)$/,
};
