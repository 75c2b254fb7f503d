import type { CueName } from '../../../server/src/protocol/findings.ts';
import type { ConfigurationError, Range } from '../../../server/src/protocol/requests.ts';
import type { ReportSummary } from './reportSummary.ts';

export type ReportState = { readonly configurationErrors: readonly ConfigurationError[] } & (
  | { readonly fileName: string; readonly report: ReportSummary }
  | { readonly whyNoReport: string }
);

export type ReportAction =
  | { readonly type: 'reveal'; readonly uri: string; readonly range?: Range }
  | { readonly type: 'revealPhrase'; readonly cue: CueName; readonly phrase: string; readonly turn: number }
  | { readonly type: 'explainCue'; readonly cue: CueName }
  | { readonly type: 'setLanguage' | 'toggleShading' };
