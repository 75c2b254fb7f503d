import { onBothSides, type Sides } from '../../alignment/corpus.ts';
import { readUnits } from '../../formats/formats.ts';
import { limitProblems } from '../../formats/limits.ts';
import { describeProblem } from '../../formats/problems.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Problem } from '../../protocol/findings.ts';
import { ColumnBuilder } from '../../suggestions/memory/columnBuilder.ts';
import { type Column, type Shelf, textOf } from '../../suggestions/memory/memory.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { readDocumentFile } from '../files/documents.ts';
import { loadLanguageIdentifier } from '../models/grammarModels.ts';
import type { TaskProgress } from '../workers/workerTasks.ts';

export interface Memory {
  readonly shelves: readonly Shelf[];
  /** What could not be read of the file. */
  readonly notices: readonly string[];
}

/** The units of one pair of languages, while they are read. */
type OpenShelf = Sides<{ readonly declared?: string; readonly builder: ColumnBuilder }>;

const SAMPLED_UNITS = 100;
const UNITS_A_REPORT = 5000;

const isTranslated = ({ source, skipped, unaligned }: Segment): boolean =>
  source !== undefined && !unaligned && (!skipped || skipped === 'locked');

/** Throws an InputError for a file that holds no translations. */
export function indexMemory(path: string, onProgress: (progress: TaskProgress) => void): Memory {
  const { text, format } = readDocumentFile(path);
  const open = new Map<string, OpenShelf>();
  const problems: Problem[] = [];
  let count = 0;
  for (const unit of readUnits(text, format === 'text' ? 'tsv' : format)) {
    for (const problem of unit.problems ?? []) problems.push(problem);
    for (const segment of unit.segments.filter(isTranslated)) {
      const key = `${segment.sourceLang} ${segment.targetLang}`;
      const shelf =
        open.get(key) ?? onBothSides((side) => ({ declared: segment[`${side}Lang`], builder: new ColumnBuilder() }));
      open.set(key, shelf);
      onBothSides((side) => shelf[side].builder.add(segment[side]?.text.normalize() ?? ''));
    }
    if (++count % UNITS_A_REPORT === 0) onProgress({ done: unit.end, total: text.length });
  }
  const notices = limitProblems(problems).map((problem) => describeProblem(problem, text));
  if (open.size === 0) throw new InputError(notices[0] ?? 'It holds no source with a translation.');

  // A table's columns, and a TMX whose source may be any language, do not say which side came first.
  const hasOriginal =
    ['xliff', 'po'].includes(format) ||
    (format === 'tmx' && /\ssrclang\s*=\s*["']\w/.test(text.slice(0, text.indexOf('<body'))));
  const shelves = Array.from(
    open.values(),
    (shelf): Shelf => ({
      file: path,
      original: hasOriginal ? 'source' : undefined,
      ...onBothSides((side) => withLanguage(shelf[side].builder.build(), shelf[side].declared)),
    }),
  );
  return { shelves, notices };
}

function withLanguage(column: Column, declared: string | undefined): Column {
  if (declared) return { ...column, language: baseLanguage(declared) };
  const sample = Array.from(column.lengths.subarray(0, SAMPLED_UNITS), (_, unit) => textOf(column, unit));
  return { ...column, language: loadLanguageIdentifier().identify(sample.join(' ')) };
}
