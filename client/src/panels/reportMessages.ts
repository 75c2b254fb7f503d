import type { CueName } from '../../../server/src/protocol/findings.ts';
import type { LocatedReport } from '../../../server/src/protocol/report.ts';
import type { ConfigurationError, Range } from '../../../server/src/protocol/requests.ts';

export type ReportState = { readonly configurationErrors: readonly ConfigurationError[] } & (
  | { readonly fileName: string; readonly report: LocatedReport }
  | { readonly whyNoReport: string }
);

export type ReportAction =
  | { readonly type: 'reveal'; readonly uri: string; readonly range?: Range }
  | { readonly type: 'revealPhrase'; readonly cue: CueName; readonly phrase: string }
  | { readonly type: 'explainCue'; readonly cue: CueName }
  /** The commands of these names. */
  | { readonly type: 'setLanguage' | 'toggleShading' | 'exportFindings' };
