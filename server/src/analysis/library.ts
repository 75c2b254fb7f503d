import type { TextAligner } from '../alignment/aligner.ts';
import type { Languages } from '../alignment/bitext.ts';
import type { CueModel } from '../cues/figures.ts';
import type { CalqueList, LanguageCues } from '../cues/rule.ts';
import type { PairData } from '../cues/sourceRules.ts';
import type { DetectorModel } from '../detection/detector.ts';
import type { LanguageIdentifier } from '../grammar/languageIdentifier.ts';
import type { Tagger } from '../grammar/tagger.ts';
import type { EquivalentTable } from '../suggestions/equivalents/table.ts';
import type { WordingResources } from '../suggestions/phrasebook.ts';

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

/** What a user trained on a corpus of their own. */
export interface OwnModel extends LanguageResources {
  readonly language: string;
}

/** The analysis's whole view of the outside world. Nothing is loaded before it is asked for. */
export interface Library {
  languages(): readonly string[];
  resources(language: string): LanguageResources;
  identifier(): LanguageIdentifier;
  /** Each of these is undefined for languages that are not bundled. */
  wording(language: string): WordingResources | undefined;
  pairData(from: string, to: string): PairData | undefined;
  equivalents(from: string, to: string): EquivalentTable | undefined;
  aligner(languages: Languages): TextAligner;
  /** The code of a language that the identifier lacks, where the text shows it clearly. */
  guessLanguage(text: string): string | undefined;
}

/** The identifier knows only the bundled languages, so with a model of another, unmarked text is taken to be in that. */
export function withOwnModel(library: Library, model: OwnModel): Library {
  const { language } = model;
  const resources: Library['resources'] = (wanted) => (wanted === language ? model : library.resources(wanted));
  if (library.languages().includes(language)) return { ...library, resources };
  return {
    ...library,
    resources,
    languages: () => [...library.languages(), language],
    identifier: () => ({ ...library.identifier(), identify: () => language }),
  };
}
