// What every engine is. It deals in word forms (`wordForm`); case, spacing, placeholders and tags are not its concern.
import type { Corpus, Sides } from '../alignment/corpus.ts';
import type { Dictionary } from '../alignment/dictionaries/dictionary.ts';
import type { Link } from '../alignment/words/grid.ts';
import type { Explanation } from '../protocol/translation.ts';

/** `Model` is plain data, which may hold typed arrays. */
export interface Engine<Model = unknown> {
  /** Raise it with any change that a stored model would be misread by. */
  readonly version: number;
  /** Parallel text, or else a dictionary and a target corpus. */
  readonly learnsFrom: 'parallel' | 'dictionary';
  /** Progress runs from 0 to 1. It need not yield: cancelling ends its thread. */
  train(material: Material, onProgress: (done: number) => void): Promise<Trained<Model>> | Trained<Model>;
  /** `rules` is the text of an edited rule file, to stand for the model's own. */
  open(model: Model, languages: Sides<string>, rules?: string): Decoder;
  /** The model's transfer rules, as a file to edit. */
  rulesOf?(model: Model): string;
}

export interface Material {
  /** Base languages, such as `nl`. */
  readonly languages: Sides<string>;
  /** Present where the engine learns from parallel text. */
  readonly parallel?: ParallelText;
  /** Pairs kept apart from `parallel`, to set weights by. There may be none. */
  readonly tuning: readonly Sides<Sentence>[];
  /** Of word forms. Present where the engine learns from a dictionary, and else if the user gave one. */
  readonly dictionary?: Dictionary;
  /** The bundled dictionary of the two languages, for the words that parallel text lacks. */
  readonly bundledDictionary?: Dictionary;
  /** Text of the target language: the target corpus in sentences, after the targets of `parallel`. */
  readonly targetTexts: readonly string[];
  /** The text of the user's rule file. */
  readonly rules?: string;
  /** Splits a text as the corpus was split. */
  readonly sentenceOf: Sides<(text: string) => Sentence>;
}

/** The three lists match. A pair that could not be aligned has no tokens and no links. */
export interface ParallelText {
  readonly texts: readonly Sides<string>[];
  readonly corpus: Corpus;
  readonly links: readonly (readonly Link[])[];
}

export interface Trained<Model> {
  readonly model: Model;
  /** Lines for the user, such as "12,000 phrase pairs". */
  readonly summary: readonly string[];
}

export interface Sentence {
  readonly text: string;
  /** The forms of the tokens that the language's tagger finds in the text. */
  readonly words: readonly string[];
}

/** Gives from one to `count` different translations, the best first. A sentence has from 1 to `MAX_WORDS` words. */
export type Decoder = (sentence: Sentence, count: number) => Candidate[];

export const MAX_WORDS = 250;

export interface Candidate {
  /** Word forms, split as the target's tagger would split them. An unknown word stays as it is. */
  readonly words: readonly string[];
  /** From the sentence's words to these. They carry tags, placeholders and the case of names across. */
  readonly links: readonly Link[];
  /** On the scale of natural logarithms: a candidate within 1 of the best is a near equal. */
  readonly score: number;
  /** The training text has it as the translation of this very sentence. */
  readonly isRecalled?: boolean;
  explain(): Explanation;
}
