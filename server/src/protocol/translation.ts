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
