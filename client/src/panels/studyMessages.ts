import type { Range } from '../../../server/src/protocol/requests.ts';
import type { Concordance, ConcordanceQuery, Judgement, StudyResult } from '../../../server/src/protocol/study.ts';

export interface StudyState {
  readonly name: string;
  readonly result: StudyResult;
  readonly concordance?: Concordance;
}

export type StudyAction =
  | { readonly type: 'concordance'; readonly query: ConcordanceQuery }
  | { readonly type: 'open'; readonly file: string; readonly range?: Range }
  | { readonly type: 'closeConcordance' | 'export' | 'runAgain' | 'edit' | 'blindTest' };

export interface BlindTestState {
  readonly reader: string;
  /** From 0; it equals `total` once every text is judged. */
  readonly index: number;
  readonly total: number;
  readonly paragraphs: readonly string[];
  readonly judgement?: Judgement;
  readonly comment?: string;
}

export type BlindTestAction =
  | { readonly type: 'judge'; readonly index: number; readonly judgement: Judgement; readonly comment: string }
  | { readonly type: 'back' | 'results' | 'nextReader' };
