export type PartOfSpeech =
  | 'ADJ'
  | 'ADP'
  | 'ADV'
  | 'AUX'
  | 'CCONJ'
  | 'DET'
  | 'INTJ'
  | 'NOUN'
  | 'NUM'
  | 'PART'
  | 'PRON'
  | 'PROPN'
  | 'PUNCT'
  | 'SCONJ'
  | 'SYM'
  | 'VERB'
  | 'X';

/** A Universal Dependencies analysis. A contraction is one token, tagged as its first word. */
export interface Tag {
  readonly pos: PartOfSpeech;
  /** Person, Number, Gender, VerbForm, Mood, Tense, PronType, Definite, Case, Reflex, Clitic and Poss, where they apply. */
  readonly features: Readonly<Record<string, string | undefined>>;
  /** The parts of speech of a contraction's later words: DET in "della", PRON in "farlo". */
  readonly fused: readonly PartOfSpeech[];
}

export const hasFeatures = (features: Tag['features'], wanted: Tag['features']): boolean =>
  Object.keys(wanted).every((name) => features[name] === wanted[name]);

/** What is known of a word type, worked out once. */
export interface Word {
  /** Lower case, composed accents, and one spelling for each kind of apostrophe, quotation mark and dash. */
  readonly form: string;
  /** `hashText` of the form. */
  readonly hash: number;
  /** False for punctuation, numbers, symbols, addresses and placeholders. */
  readonly isWord: boolean;
}

export interface Lemma {
  readonly text: string;
  /** `hashText` of the lower-cased text. */
  readonly hash: number;
}

/** Tokens as parallel arrays. */
export interface TaggedText {
  readonly text: string;
  readonly length: number;
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  readonly words: readonly Word[];
  /** Indexes into the tagger's `tags`. */
  readonly tags: readonly number[];
  readonly lemmas: readonly Lemma[];
  /** For each sentence, the index after its last token. */
  readonly sentenceEnds: readonly number[];
}
