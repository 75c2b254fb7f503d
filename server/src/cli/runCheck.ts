import { basename, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { shortened } from '../analysis/excerpts.ts';
import { mergeSettings, type Settings } from '../analysis/project/settings.ts';
import { formatOf } from '../formats/formats.ts';
import { type Range, SEVERITIES } from '../protocol/requests.ts';
import { counted } from '../protocol/wording.ts';
import type { CheckedFile, FileToCheck } from '../storage/checking/checkFile.ts';
import { checkFiles } from '../storage/checking/checkFiles.ts';
import { writeAtomically } from '../storage/files/atomicWrite.ts';
import { decodeDocument } from '../storage/files/documents.ts';
import { documentsNamed } from '../storage/files/findFiles.ts';
import { refuseToOverwrite } from '../storage/files/outputFile.ts';
import { nearestExisting, staysWithin } from '../storage/files/paths.ts';
import { printable } from '../storage/reports/printable.ts';
import { refuseToReplaceInput } from '../storage/reports/recognition.ts';
import { hasFailed, type Report, reportOf } from '../storage/reports/report.ts';
import { InputError } from '../text/inputError.ts';
import type { FailCondition, ReportFormat } from './check.ts';
import { FAILED, UNUSABLE_INPUT } from './exitStatus.ts';

interface CheckArguments extends Pick<Settings, 'genre' | 'sensitivity' | 'reference'> {
  readonly lang?: string;
  readonly format: ReportFormat;
  readonly output?: string;
  readonly alternatives?: boolean;
  readonly fix?: boolean;
  readonly diff?: boolean;
  readonly failOn?: readonly FailCondition[];
  readonly stdinName: string;
}

const WRITERS: Record<ReportFormat, () => Promise<(report: Report, options: { colour: boolean }) => string>> = {
  text: async () => (await import('../storage/reports/text.ts')).textReport,
  json: async () => (await import('../storage/reports/json.ts')).jsonReport,
  sarif: async () => (await import('../storage/reports/sarif.ts')).sarifReport,
  csv: async () => (await import('../storage/reports/csv.ts')).csvReport,
  html: async () => (await import('../storage/reports/html.ts')).htmlReport,
};

export async function runCheck(paths: readonly string[], options: CheckArguments): Promise<void> {
  const { files, ...omissions } = await filesNamed(paths, options);
  const checked = await checkWithProgress(files);
  const report = reportOf(checked, '.', omissions);

  const colour = !options.output && process.stdout.isTTY && process.stdout.hasColors();
  const text = options.diff ? diffOf(report) : (await WRITERS[options.format]())(report, { colour });
  if (options.output) writeAtomically(options.output, text);
  else process.stdout.write(text);

  for (const { path, range, message } of report.complaints) {
    console.error(printable(`translationese: ${path}${placeOf(range)}: ${message}`));
  }
  const failures = (options.failOn ?? []).flatMap((condition) => {
    const paths = report.files.filter((file) => meets(file, condition)).map(({ path }) => path);
    return paths.length > 0
      ? `--fail-on ${condition} is met in ${counted(paths.length, 'file')}: ${shortened(paths.join(', '), 500)}`
      : [];
  });
  for (const failure of failures) console.error(printable(`translationese: ${failure}`));
  if (hasFailed(report)) process.exitCode = UNUSABLE_INPUT;
  else if (failures.length > 0) process.exitCode = FAILED;
}

async function filesNamed(paths: readonly string[], options: CheckArguments) {
  const reference = options.reference && resolve(options.reference);
  const overrides = mergeSettings([{ ...options, language: options.lang, reference }]);
  const output = options.output && resolve(options.output);
  refuseToOverwrite(options.output, paths);
  if (options.output) refuseToReplaceInput(options.output);
  const fixing = options.diff ? 'diff' : options.fix ? 'write' : undefined;
  if (fixing === 'write' && paths.includes('-'))
    throw new InputError('Standard input cannot be fixed in place. Try --diff.');
  const suggests = options.alternatives ? 'advice' : 'fixes';
  const files = new Map<string, FileToCheck>();
  const unmatched: string[] = [];
  const ignoredByGit = new Set<string>();
  const named = new Set(paths.map((path) => resolve(path)));
  for (const path of new Set(paths)) {
    const document = path === '-' ? await standardInput(options.stdinName) : undefined;
    const { documents, ignored } = document
      ? { documents: [resolve(options.stdinName)], ignored: [] }
      : documentsNamed(path);
    if (documents.length + ignored.length === 0) unmatched.push(path);
    for (const file of ignored) ignoredByGit.add(file);
    for (const file of documents.filter((it) => it !== output)) {
      const isFound = !document && !named.has(file);
      // A link may lead out of the folder, to files that are not the project's to change.
      const mayFix = fixing && (!isFound || staysWithin(nearestExisting(resolve(path)), file));
      files.set(file, {
        file,
        document,
        isFound,
        trusted: true,
        overrides,
        suggests,
        fixing: mayFix ? fixing : undefined,
      });
    }
  }
  return {
    files: [...files.values()],
    unmatched,
    ignored: ignoredByGit.difference(files).size,
  };
}

async function standardInput(name: string): Promise<FileToCheck['document']> {
  const format = formatOf(name);
  if (!format) throw new InputError(`--stdin-name: ${basename(name)} has the ending of no known format.`);
  return { text: decodeDocument(await buffer(process.stdin), format), format };
}

async function checkWithProgress(files: readonly FileToCheck[]): Promise<CheckedFile[]> {
  if (!process.stderr.isTTY) return checkFiles(files, {});
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({ format: '{bar} {value} of {total} files', clearOnComplete: true });
  const onProgress = (done: number) => (bar.isActive ? bar.update(done) : bar.start(files.length, done));
  return checkFiles(files, { onProgress }).finally(() => bar.stop());
}

/** As Git writes it. Without the tab, `patch` would end a name at its first space. */
const diffOf = ({ files }: Report): string =>
  files.map(({ path, diff }) => (diff ? `--- a/${path}\t\n+++ b/${path}\t\n${diff}` : '')).join('');

const placeOf = (range: Range | undefined): string =>
  range ? `:${range.start.line + 1}:${range.start.character + 1}` : '';

function meets({ verdict, findings }: CheckedFile, condition: FailCondition): boolean {
  if (condition === 'translated') return verdict?.label === 'translated';
  if (condition === 'finding') return findings.length > 0;
  return findings.some(({ severity }) => SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(condition));
}
