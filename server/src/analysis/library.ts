import type { CueModel } from '../cues/figures.ts';
import type { CalqueList, LanguageCues } from '../cues/rule.ts';
import type { DetectorModel } from '../detection/detector.ts';
import type { LanguageIdentifier } from '../grammar/languageIdentifier.ts';
import type { Tagger } from '../grammar/tagger.ts';

/** What is learnt from a language's labelled corpus. */
export interface StyleModel {
  readonly detector: DetectorModel;
  readonly cues: CueModel;
}

export interface LanguageResources {
  readonly tagger: Tagger;
  readonly style: StyleModel;
  readonly cues: LanguageCues;
  readonly calques: CalqueList;
}

/** The analysis's whole view of the outside world. Nothing is loaded before it is asked for. */
export interface Library {
  languages(): readonly string[];
  resources(language: string): LanguageResources;
  identifier(): LanguageIdentifier;
  /** The code of a language that the identifier lacks, where the text shows it clearly. */
  guessLanguage(text: string): string | undefined;
}
