/** What a dictionary counts as one word. */
export const UNITS = ['form', 'lemma', 'lemma-pos', 'names', 'expressions', 'names-expressions'] as const;
export type Unit = (typeof UNITS)[number];

/** A `lemma-pos` word is written as `run_VERB`. Nothing else in a word is upper case. */
export const withoutPartOfSpeech = (word: string): string => word.replace(/_[A-Z]+$/, '');
