import type { DocumentParams, Job, Range, TextEdit } from './requests.ts';

export const ENGINE_NAMES = ['phrase', 'paco', 'metis'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

/** How an engine came to a sentence's translation. An engine leaves out the parts that it has not. */
export interface Explanation {
  /** The analysis of the source. */
  readonly tree?: ExplainedNode;
  /** What transfer made of it, in the order that generation chose. */
  readonly bags?: ExplainedNode;
  /** The dictionary entries or phrase pairs used. */
  readonly entries: readonly UsedEntry[];
  readonly rules?: readonly UsedRule[];
  /** The parts of the score, by name. */
  readonly scores?: Readonly<Record<string, number>>;
}

export interface ExplainedNode {
  /** Such as `NP` or `nsubj PRON`. */
  readonly label: string;
  /** Its words, or its candidates. */
  readonly text?: string;
  readonly weight?: number;
  readonly children?: readonly ExplainedNode[];
}

export interface UsedEntry {
  readonly source: string;
  readonly target: string;
  /** The probability of the target, given the source. */
  readonly weight?: number;
  readonly note?: string;
}

export interface UsedRule {
  /** As the rule file has it, or its name. */
  readonly rule: string;
  /** The words that it applied to. */
  readonly text?: string;
  readonly weight?: number;
}

export interface SentenceExplanation extends Explanation {
  readonly source: string;
  readonly target: string;
}

/** What `train-translator` is given. All but the first three are paths. */
export interface TrainingOrder {
  readonly engine: EngineName;
  readonly from: string;
  readonly to: string;
  readonly out: string;
  readonly parallel?: readonly string[];
  /** Pairs that were translated the other way. They make the translator a mixture of two models. */
  readonly reverseParallel?: readonly string[];
  readonly tune?: string;
  readonly dictionary?: string;
  readonly targetCorpus?: readonly string[];
  readonly rules?: string;
}

export interface TrainingReport {
  readonly summary: readonly string[];
  /** What was wrong with the material. */
  readonly notes: readonly string[];
}

/** The name under which the editor looks for a translator in a project's folder. */
export const translatorFileName = (from: string, to: string): string => `${from}-${to}.translator`;

export interface OfferedDraft {
  /** With its tags and placeholders. */
  readonly text: string;
  readonly edits: readonly TextEdit[];
  readonly sentences: readonly SentenceExplanation[];
}

export interface UnitDrafts {
  /** Of the document that the edits are for. */
  readonly version: number;
  readonly source: string;
  /** The unit has a translation, which the edits would replace. */
  readonly replaces: boolean;
  /** The best first, and among near equals the least translated-sounding. */
  readonly drafts: readonly OfferedDraft[];
}

export interface NoDrafts {
  readonly cause: 'no-unit' | 'no-translator' | 'failed';
  readonly message: string;
}

export interface TranslationRequests {
  /** For the first empty unit that the range touches, or else the first unit. */
  'translationese/drafts': { params: DocumentParams & { readonly range: Range }; result: UnitDrafts | NoDrafts | null };
  /** What a translator for a document would be trained on, and where it belongs. */
  'translationese/translatorPlan': {
    params: Partial<DocumentParams>;
    result: {
      readonly folder?: string;
      readonly memories: readonly string[];
      readonly from?: string;
      readonly to?: string;
    };
  };
  /** Paths are absolute. */
  'translationese/trainTranslator': Job<TrainingOrder, TrainingReport>;
}
