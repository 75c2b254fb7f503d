import { TextDocument } from 'vscode-languageserver-textdocument';
import { createAnalyser } from '../../analysis/analyser.ts';
import { type Excerpt, excerpt, proseAround, shortened } from '../../analysis/excerpts.ts';
import { withoutIgnored } from '../../analysis/project/review.ts';
import { adviceFor } from '../../analysis/suggestions/advice.ts';
import { fixesFor } from '../../analysis/suggestions/fixes.ts';
import { remembered } from '../../collections/remembered.ts';
import type { FormatName } from '../../formats/formats.ts';
import type { CheckResult, Finding, Fix } from '../../protocol/findings.ts';
import type { LocatedFinding, LocatedProblem } from '../../protocol/requests.ts';
import type { Advice } from '../../protocol/suggestions.ts';
import { readDocumentFile } from '../files/documents.ts';
import { reasonOf } from '../files/failure.ts';
import { locateFinding, locateProblem } from '../files/located.ts';
import { overlap } from '../files/paths.ts';
import { bundledLibrary } from '../models/library.ts';
import { type Placement, type ProjectFault, Projects } from '../projects/projects.ts';
import { isReport } from '../reports/recognition.ts';
import { diffOfFixes, fixedText, writeFixed } from '../suggestions/fixFile.ts';
import { type Excuse, excuseFor } from './harmless.ts';

const LINE_REACH = 100;
const SEGMENT_REACH = 500;

export interface FileToCheck extends Placement {
  readonly file: string;
  /** Stands in for the file's content on disk. */
  readonly document?: { readonly text: string; readonly format: FormatName };
  /** What to work out for each finding; advice includes fixes. */
  readonly suggests?: 'fixes' | 'advice';
  /** Whether the safe fixes are written to the file, which is then checked again, or given as a diff. */
  readonly fixing?: 'write' | 'diff';
}

export interface ReportedFinding extends LocatedFinding, Pick<Finding, 'start' | 'end'>, Partial<Advice> {
  readonly fixes: readonly Fix[];
  /** The file's own line; a finding that runs on is marked to the end of its first line. */
  readonly line: Excerpt;
  readonly source?: string;
  readonly target: Excerpt;
}

export interface CheckedFile extends Omit<CheckResult, 'findings' | 'problems'> {
  readonly path: string;
  readonly format?: FormatName;
  readonly excluded?: boolean;
  readonly findings: readonly ReportedFinding[];
  readonly ignored: number;
  /** How many findings the safe fixes mend, and the hunks of their diff. */
  readonly fixed?: number;
  readonly diff?: string;
  readonly problems: readonly (LocatedProblem & { readonly excuse?: Excuse })[];
  readonly faults: readonly ProjectFault[];
}

const NOTHING = { words: 0, findings: [], ignored: 0, problems: [], skipped: {}, faults: [] };

// These last as long as their thread, which is one run of `check` or one request of the editor.
const analyser = createAnalyser(bundledLibrary());
const projects = new Projects();
const shelvesOf = remembered(
  async ({ path }: { path: string }) => (await import('../suggestions/searchMemories.ts')).openMemories([path]).shelves,
);

/** Never throws: a file that fails has that as its problem. */
export async function checkBatch(files: readonly FileToCheck[]): Promise<CheckedFile[]> {
  const results: CheckedFile[] = [];
  for (const file of files)
    results.push(await checkFile(file).catch((error) => failedFile(file.file, reasonOf(error, file.file))));
  return results;
}

export const failedFile = (path: string, message: string): CheckedFile => ({
  ...NOTHING,
  path,
  problems: [{ kind: 'failed', message }],
});

async function checkFile(request: FileToCheck): Promise<CheckedFile> {
  const path = request.file;
  const settings = await projects.settingsFor(request);
  const { faults } = settings;
  if (settings.excluded) return { ...NOTHING, path, excluded: true, faults };

  const { text, format } = request.document ?? readDocumentFile(path);
  if (request.isFound && isReport(text)) return { ...NOTHING, path, excluded: true, faults };
  const document = analyser.open(text, { ...settings.options, format, fileName: path });
  const { reading } = document;
  const result = withoutIgnored(document.check(), text, reading, settings.ignores);
  const isFoundMemory = request.isFound && settings.memoryFiles.some((memory) => overlap(memory.path, path));
  const fixed = request.fixing && !isFoundMemory ? fixedText({ text, format }, document, result.findings) : undefined;
  if (fixed && fixed.count > 0 && request.fixing === 'write') {
    // What is excluded, ignored or a term is then unknown.
    if (faults.length > 0)
      return { ...failedFile(path, 'The file was not fixed, for its settings have an error.'), faults };
    await writeFixed(path, { text, format }, fixed.text);
    return { ...(await checkFile({ ...request, fixing: undefined })), fixed: fixed.count };
  }
  const shelves = request.suggests === 'advice' && (await Promise.all(settings.memoryFiles.map(shelvesOf))).flat();
  const lines = TextDocument.create(path, format, 0, text);
  const findings = result.findings.map((finding) => {
    const { source } = reading.segments[finding.segment];
    return {
      ...locateFinding(lines, reading, settings, finding),
      start: finding.start,
      end: finding.end,
      fixes: request.suggests ? fixesFor(document, finding) : [],
      ...(shelves && adviceFor(document, finding, shelves)),
      line: lineAround(lines, finding),
      source: source && shortened(source.text, 2 * SEGMENT_REACH),
      target: proseAround(reading, finding, SEGMENT_REACH),
    };
  });
  const preview = fixed && {
    fixed: fixed.count,
    diff: request.fixing === 'diff' ? diffOfFixes(request, text, fixed.text) : undefined,
  };
  return {
    ...result,
    ...preview,
    path,
    format,
    findings,
    faults,
    problems: result.problems.map((problem) => ({
      ...locateProblem(lines, problem),
      excuse: excuseFor(problem, result, reading, request.isFound),
    })),
  };
}

function lineAround(lines: TextDocument, { start, end }: Finding): Excerpt {
  const { line, character } = lines.positionAt(start);
  const text = lines.getText({ start: { line, character: 0 }, end: { line, character: Number.MAX_SAFE_INTEGER } });
  return excerpt(text, { start: character, end: character + end - start }, LINE_REACH);
}
