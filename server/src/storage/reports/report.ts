import type { Range } from '../../protocol/requests.ts';
import {
  counted,
  describeAttestation,
  describePrecedent,
  describeRates,
  describeSkipped,
  describeVerdict,
} from '../../protocol/wording.ts';
import { PLACEHOLDER } from '../../text/placeholder.ts';
import type { CheckedFile, ReportedFinding } from '../checking/checkFile.ts';

/** Something that kept text from being checked as asked. Every kind of report shows these. */
export interface Complaint {
  readonly path: string;
  readonly message: string;
  readonly range?: Range;
}

/** What one run of `check` found. Paths below the working folder are given from there. */
export interface Report {
  readonly files: readonly CheckedFile[];
  /** The files' problems, faults in the configuration, and arguments that name nothing. */
  readonly complaints: readonly Complaint[];
  /** Files that the configuration leaves out. */
  readonly excluded: number;
}

/** What follows a finding's message: its rates, what to try where the message does not say, and its fixes. */
export function notesOn({
  message,
  evidence: [evidence],
  fixes,
  alternatives = [],
  precedents = [],
}: ReportedFinding): string[] {
  const advice = message.includes(evidence.advice) ? undefined : evidence.advice;
  return [
    describeRates(evidence),
    advice,
    ...fixes.map(({ title }) => `Fix: ${title}`),
    ...alternatives.map(
      ({ text, attestation }) => `Alternative: “${text}”${attestation ? `: ${describeAttestation(attestation)}` : ''}`,
    ),
    ...precedents.map((precedent) => `Precedent: “${precedent.text}”: ${describePrecedent(precedent)}`),
  ].filter((note) => note !== undefined);
}

/** A placeholder's own character shows as a box. */
export const readable = (prose: string): string => prose.replaceAll(PLACEHOLDER, '[…]');

export function fileSummary({
  language,
  words,
  verdict,
  findings,
  ignored,
  fixed,
  skipped,
  problems,
}: CheckedFile): string {
  const skips = describeSkipped(skipped);
  if (words === 0 && problems.length > 0) return 'not checked';
  return [
    language,
    counted(words, 'word'),
    verdict && describeVerdict(verdict),
    counted(findings.length, 'finding'),
    fixed && `${fixed} fixed`,
    ignored > 0 && `${ignored} ignored`,
    skips,
    problems.length > 0 && counted(problems.length, 'problem'),
  ]
    .filter(Boolean)
    .join(', ');
}

export function runSummary({ files, complaints, excluded }: Report): string {
  const findings = files.reduce((sum, file) => sum + file.findings.length, 0);
  const parts = [
    `${counted(findings, 'finding')} in ${counted(files.length, 'file')}`,
    excluded > 0 && `${counted(excluded, 'file')} excluded`,
    complaints.length > 0 && counted(complaints.length, 'problem'),
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}
