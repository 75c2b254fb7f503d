// Indexes a translation memory, and keeps the index in the user's cache folder for as long as the memory is unchanged.
import { createHash } from 'node:crypto';
import { mkdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { version } from '../../../../package.json';
import { onBothSides, type SideName } from '../../alignment/corpus.ts';
import { sharedArray } from '../../alignment/sharedArray.ts';
import { read } from '../../formats/formats.ts';
import { describeProblem } from '../../formats/problems.ts';
import type { Segment } from '../../formats/segment.ts';
import { groupBy } from '../../learning/groupBy.ts';
import { type Column, columnOf, type Shelf } from '../../suggestions/memory/memory.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { readDocumentFile } from '../files/documents.ts';
import { loadLanguageIdentifier } from '../models/grammarModels.ts';
import { type ModelFormat, readModel, writeModel } from '../models/modelFile.ts';
import type { TaskProgress } from '../workers/workerTasks.ts';

const MEMORY_FORMAT: ModelFormat = { kind: 'memory index', version: 1 };

export interface Memory {
  readonly shelves: readonly Shelf[];
  /** What could not be read of the file. */
  readonly notices: readonly string[];
}

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = join(homedir(), ...(process.platform === 'darwin' ? ['Library', 'Caches'] : ['.cache']));
  return join(XDG_CACHE_HOME || LOCALAPPDATA || usual, 'translationese', 'memories');
}

/** Throws an InputError for a file that holds no translations. */
export function openMemory(path: string, onProgress: (progress: TaskProgress) => void = () => {}): Memory {
  const { size, mtimeMs, ctimeMs } = statSync(path);
  const stamp = { path, size, mtimeMs, ctimeMs, version };
  const cache = join(cacheFolder(), `${createHash('sha256').update(path).digest('hex').slice(0, 32)}.index`);
  try {
    const cached = readModel<Memory & { stamp: unknown }>(cache, MEMORY_FORMAT);
    if (isDeepStrictEqual(cached.stamp, stamp)) return cached;
  } catch {
    // An index that is missing, damaged or of another version is made afresh.
  }
  const memory = indexMemory(path, onProgress);
  try {
    // The index holds the user's texts, which may be confidential.
    mkdirSync(cacheFolder(), { recursive: true, mode: 0o700 });
    writeModel(cache, MEMORY_FORMAT, { trainedOn: [path], credits: [] }, { ...memory, stamp }, { compresses: false });
  } catch {
    // With no room for a cache the memory still works, and is indexed again next time.
  }
  return memory;
}

/** For a worker: the arrays reach the server's thread without a copy. */
export function openSharedMemory(path: string, onProgress: (progress: TaskProgress) => void): Memory {
  const { shelves, notices } = openMemory(path, onProgress);
  const shared = (array: Uint8Array) => {
    const copy = sharedArray(array.constructor as typeof Uint8Array, array.length);
    copy.set(array);
    return copy;
  };
  const sharedColumn = ({ language, ...arrays }: Column) =>
    ({
      language,
      ...Object.fromEntries(Object.entries(arrays).map(([name, array]) => [name, shared(array as Uint8Array)])),
    }) as Column;
  return {
    notices,
    shelves: shelves.map((shelf) => ({ ...shelf, ...onBothSides((side) => sharedColumn(shelf[side])) })),
  };
}

const SAMPLED_UNITS = 100;
const UNITS_A_REPORT = 5000;

function indexMemory(path: string, onProgress: (progress: TaskProgress) => void): Memory {
  const { text, format } = readDocumentFile(path);
  const { segments, problems } = read(text, format === 'text' ? 'tsv' : format);
  const notices = problems.map((problem) => describeProblem(problem, text));
  const pairs = segments.filter(
    ({ source, skipped, unaligned }) => source && !unaligned && (!skipped || skipped === 'locked'),
  );
  if (pairs.length === 0) throw new InputError(notices[0] ?? 'It holds no source with a translation.');

  // Reading the file was about half of the work.
  const total = 4 * pairs.length;
  let done = total / 2;
  const onUnit = () => ++done % UNITS_A_REPORT === 0 && onProgress({ done, total });
  // A table's columns, and a TMX whose source may be any language, do not say which side came first.
  const hasOriginal =
    ['xliff', 'po'].includes(format) ||
    (format === 'tmx' && /\ssrclang\s*=\s*["']\w/.test(text.slice(0, text.indexOf('<body'))));
  const shelves = Array.from(
    groupBy(pairs, ({ sourceLang, targetLang }) => `${sourceLang} ${targetLang}`).values(),
    (units): Shelf => ({
      file: path,
      original: hasOriginal ? 'source' : undefined,
      ...onBothSides((side) => {
        const texts = units.map((unit) => (unit[side]?.text ?? '').normalize().replaceAll('\0', ' '));
        return columnOf(texts, languageOf(units[0], side, texts), onUnit);
      }),
    }),
  );
  return { shelves, notices };
}

function languageOf(unit: Segment, side: SideName, texts: readonly string[]): string | undefined {
  const declared = unit[`${side}Lang`];
  return declared ? baseLanguage(declared) : loadLanguageIdentifier().identify(texts.slice(0, SAMPLED_UNITS).join(' '));
}
