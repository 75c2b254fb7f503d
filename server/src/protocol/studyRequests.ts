// Paths are absolute, and `path` is a study file's. All of these need a trusted workspace.
import type { Job } from './requests.ts';
import type {
  BlindText,
  Concordance,
  ConcordanceQuery,
  Experiment,
  ModelSummary,
  Reader,
  Study,
  StudyResult,
} from './study.ts';

interface StudyPath {
  readonly path: string;
}

export interface StudyRequests {
  'translationese/saveStudy': Job<StudyPath & { readonly study: Study }, null>;
  /** `experiments` stand in for the file's; with none, the corpus is only inspected. */
  'translationese/runStudy': Job<StudyPath & { readonly experiments?: readonly Experiment[] }, StudyResult>;
  'translationese/concordance': Job<StudyPath & ConcordanceQuery, Concordance>;
  'translationese/exportStudy': Job<{ readonly result: StudyResult; readonly folder: string }, null>;
  /** The texts in this reader's own order, and what the reader has said so far. */
  'translationese/blindTest': Job<
    StudyPath & { readonly name: string },
    { readonly texts: readonly BlindText[]; readonly reader?: Reader }
  >;
  'translationese/recordAnswers': Job<StudyPath & { readonly reader: Reader }, null>;
  'translationese/trainModel': Job<
    { readonly study: Study; readonly treebanks?: readonly string[]; readonly out: string },
    ModelSummary
  >;
}

export type StudyParams<Name extends string> = StudyRequests[`translationese/${Name}` & keyof StudyRequests]['params'];
