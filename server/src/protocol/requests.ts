// What the server offers beyond standard LSP. Positions are the protocol's: zero-based lines and UTF-16 characters.

import type { AlignmentRequests } from './alignment.ts';
import type { CheckResult, CueName, Finding, Problem } from './findings.ts';
import type { LocatedReport, LocatedSentence } from './report.ts';
import type { StudyRequests } from './studyRequests.ts';
import type { SuggestionRequests } from './suggestions.ts';
import type { TranslationRequests } from './translation.ts';

export interface Position {
  readonly line: number;
  readonly character: number;
}

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

export interface TextEdit {
  readonly range: Range;
  readonly newText: string;
}

/** A long request. It reports work-done progress, and can be cancelled. */
export interface Job<Params, Result> {
  params: Params & { readonly workDoneToken?: string | number };
  result: Result;
}

/** The `source` of every diagnostic, and the section of the editor's settings that the server reads. */
export const SOURCE = 'translationese';
export const CONFIGURATION_FILE = 'translationese.json';
export const IGNORE_FILE = 'translationese-ignore.json';

export const SEVERITIES = ['error', 'warning', 'information', 'hint'] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface LocatedProblem {
  /** `failed`: the file could not be read, or its check broke off. */
  readonly kind: Problem['kind'] | 'failed';
  readonly message: string;
  readonly range?: Range;
}

export interface LocatedFinding extends Omit<Finding, 'start' | 'end' | 'segment'> {
  readonly range: Range;
  readonly severity: Severity;
  readonly segmentId: string;
}

/** A fault in a configuration file, an ignore file, or a file that one of them names. */
export interface ConfigurationError {
  readonly uri: string;
  /** Names the setting. */
  readonly message: string;
  readonly range?: Range;
}

export interface DocumentStatus extends Omit<CheckResult, 'findings' | 'problems'> {
  readonly uri: string;
  readonly version: number;
  /** Why the file is not checked at all. */
  readonly unchecked?: 'disabled' | 'excluded' | 'unsupported-format';
  /** Findings that are not ignored, the capped ones included. */
  readonly findings: number;
  /** Findings past `maxFindings`, which have no underline. */
  readonly capped: number;
  readonly ignored: number;
  readonly problems: readonly LocatedProblem[];
  readonly configurationErrors: readonly ConfigurationError[];
}

/** Ignored findings are left out. */
export interface FileFindings extends Omit<CheckResult, 'findings' | 'problems'> {
  readonly uri: string;
  readonly findings: readonly LocatedFinding[];
  /** Findings past `maxFindings`, which are not listed. */
  readonly capped: number;
  readonly problems: readonly LocatedProblem[];
}

export interface DocumentParams {
  readonly uri: string;
}

/** Requests by method. One about a document gives null where that is not open, or is `unchecked`. */
export interface Requests extends SuggestionRequests, TranslationRequests, StudyRequests, AlignmentRequests {
  'translationese/report': { params: DocumentParams; result: LocatedReport | null };
  /** A long file gives only the sentences around `near`, and says so by `partial`. */
  'translationese/sentenceScores': {
    params: DocumentParams & { readonly near?: Position };
    result: {
      readonly version: number;
      readonly sentences: readonly LocatedSentence[];
      readonly partial: boolean;
    } | null;
  };
  /** The finding after or before `from`, capped ones included; round the file's ends. With `of`, of that phrase only. */
  'translationese/adjacentFinding': {
    params: DocumentParams & {
      readonly from?: Range;
      readonly way: 'next' | 'previous';
      readonly of?: Pick<Finding, 'cue' | 'phrase'>;
    };
    result: Range | null;
  };
  'translationese/findings': { params: DocumentParams; result: FileFindings | null };
  /** Every checked file of every folder, open files as they stand. */
  'translationese/workspaceFindings': Job<unknown, readonly FileFindings[]>;
  /** Writes the report of `check` on these files, open ones as they stand. `output` is an absolute path. */
  'translationese/exportFindings': Job<
    { readonly uris: readonly string[]; readonly format: 'html' | 'csv'; readonly output: string },
    { readonly findings: number; readonly problems: number }
  >;
  /** The verdict and findings of the selected prose, taken alone. */
  'translationese/checkSelection': { params: DocumentParams & { readonly range: Range }; result: FileFindings | null };
  /** The codes of the languages that can be checked. */
  'translationese/languages': { params: Record<string, never>; result: readonly string[] };
  /** Wins over every other source for as long as the server runs; null gives the choice back to them. */
  'translationese/setLanguage': { params: DocumentParams & { readonly language: string | null }; result: null };
}

export interface Notifications {
  /** To a client that `showsStatus`, straight after each `publishDiagnostics` for an open document. */
  'translationese/status': DocumentStatus;
  /** From the client, when the user has come to trust the workspace. */
  'translationese/didGrantTrust': Record<string, never>;
}

/**
 * The one argument of each `workspace/executeCommand`. `range` is that of a current finding.
 * The language client registers these names with VS Code, so the extension must not.
 */
export interface Commands {
  'translationese.ignoreFinding': DocumentParams & { readonly range: Range };
  'translationese.ignorePhrase': DocumentParams & { readonly phrase: string };
  'translationese.disableCue': DocumentParams & { readonly cue: CueName };
}
