import { pathToFileURL } from 'node:url';
import { type Diagnostic, DiagnosticSeverity, Range } from 'vscode-languageserver';
import { severityOf } from '../../analysis/project/settings.ts';
import type { Finding } from '../../protocol/findings.ts';
import { type ConfigurationError, type LocatedProblem, SOURCE } from '../../protocol/requests.ts';
import { rangeOf } from '../../storage/files/located.ts';
import { bundledPath } from '../../storage/models/bundled.ts';
import type { Analysis } from './liveDocument.ts';

const CUES_PAGE = pathToFileURL(bundledPath('docs', 'cues.md')).href;
const START = Range.create(0, 0, 0, 0);
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

export const findingDiagnostic = ({ lines, settings }: Analysis, finding: Finding): Diagnostic => ({
  range: rangeOf(lines, finding),
  severity: SEVERITIES[severityOf(settings, finding.cue)],
  source: SOURCE,
  code: finding.cue,
  codeDescription: { href: `${CUES_PAGE}#${finding.cue}` },
  message: finding.message,
});

/** Every new file starts with too little text to tell its language, which is no cause for a warning. */
export const problemDiagnostic = ({ kind, message, range = START }: LocatedProblem): Diagnostic => ({
  range,
  severity: kind === 'unknown-language' ? DiagnosticSeverity.Information : DiagnosticSeverity.Warning,
  source: SOURCE,
  code: kind,
  message,
});

export const configurationDiagnostic = ({ message, range = START }: ConfigurationError): Diagnostic => ({
  range,
  severity: DiagnosticSeverity.Error,
  source: SOURCE,
  message,
});
