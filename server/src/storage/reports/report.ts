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
import { isWithin, portablePath } from '../files/paths.ts';

/** Something that kept text from being checked as asked. Every kind of report shows these. */
export interface Complaint {
  readonly path: string;
  readonly message: string;
  readonly range?: Range;
  /** The file was passed over as none of our business, which fails no run. */
  readonly isHarmless?: boolean;
}

/** What one run of `check` found.  */
export interface Report {
  readonly files: readonly CheckedFile[];
  /** The files' problems, faults in the configuration, and arguments that name nothing. */
  readonly complaints: readonly Complaint[];
  /** Files that the configuration or `.gitignore` leaves out, and earlier reports. */
  readonly excluded: number;
}

interface Omissions {
  /** The arguments that named nothing. */
  readonly unmatched?: readonly string[];
  /** How many files `.gitignore` left out. */
  readonly ignored?: number;
}

/** Paths below `folder` are given from there. */
export function reportOf(
  checked: readonly CheckedFile[],
  folder: string,
  { unmatched = [], ignored = 0 }: Omissions = {},
): Report {
  const shown = (path: string) => (isWithin(folder, path) ? portablePath(folder, path) : path);
  const files = checked.filter(({ excluded }) => !excluded).map((file) => ({ ...file, path: shown(file.path) }));
  const faults = new Map(checked.flatMap((file) => file.faults).map((fault) => [JSON.stringify(fault), fault]));
  // A gate that could read none of its files must not look passed.
  const hasRead = files.some(({ words }) => words > 0);
  const complaints: Complaint[] = [
    ...[...faults.values()].map((fault) => ({ ...fault, path: shown(fault.path) })),
    ...unmatched.map((path) => ({ path, message: 'No file of a known format was found.' })),
    ...files.flatMap(({ path, problems }) =>
      problems.map(({ message, range, excuse }) =>
        excuse === 'brief' || (excuse && hasRead)
          ? { path, message: `Passed over. ${files.length > 1 ? withoutRemedy(message) : message}`, isHarmless: true }
          : { path, message, range },
      ),
    ),
  ];
  return { files, complaints, excluded: checked.length - files.length + ignored };
}

/** A folder's odd files need no mending, and the same advice for each would bury the rest. */
const withoutRemedy = (message: string): string => message.replace(/(?<=\.) .*/, '');

export const hasFailed = ({ complaints }: Report): boolean => complaints.some(({ isHarmless }) => !isHarmless);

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
  const harmless = complaints.filter(({ isHarmless }) => isHarmless).length;
  const parts = [
    `${counted(findings, 'finding')} in ${counted(files.length, 'file')}`,
    excluded > 0 && `${counted(excluded, 'file')} excluded`,
    harmless > 0 && `${harmless} passed over`,
    complaints.length > harmless && counted(complaints.length - harmless, 'problem'),
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}
