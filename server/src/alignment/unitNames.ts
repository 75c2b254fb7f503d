/** What a dictionary counts as one word. */
export const UNITS = ['form', 'lemma', 'lemma-pos', 'names', 'expressions', 'names-expressions'] as const;
export type Unit = (typeof UNITS)[number];
