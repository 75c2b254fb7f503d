import { EXTENSIONS, type FormatName } from '../protocol/fileTypes.ts';
import type { Reader, Unit } from './reader.ts';
import { docx } from './readers/docx.ts';
import { html } from './readers/html.ts';
import { markdown } from './readers/markdown.ts';
import { plainText } from './readers/plainText.ts';
import { po } from './readers/po.ts';
import { subtitles } from './readers/subtitles.ts';
import { tbx } from './readers/tbx.ts';
import { tmx } from './readers/tmx.ts';
import { xliff } from './readers/xliff.ts';
import { readWith, unitsWith } from './reading.ts';
import type { Reading, ReadOptions } from './segment.ts';
import { tableReader } from './table/table.ts';

export { type Change, reread } from './reading.ts';

export type { FormatName };

export const FORMAT_NAMES = Object.keys(EXTENSIONS) as readonly FormatName[];

const READERS: Record<FormatName, Reader> = {
  text: plainText,
  markdown,
  html,
  xliff,
  tmx,
  tbx,
  po,
  srt: subtitles,
  vtt: subtitles,
  tsv: tableReader('\t'),
  csv: tableReader(','),
  docx,
};

/** By the file's extension, or else by the editor's name for its language. */
export function formatOf(fileName: string, editorLanguageId?: string): FormatName | undefined {
  const extension = /\.(\w+)$/.exec(fileName)?.[1].toLowerCase();
  const languageId = editorLanguageId === 'plaintext' ? 'text' : editorLanguageId;
  return (
    FORMAT_NAMES.find((name) => EXTENSIONS[name].some((known) => known === extension)) ??
    FORMAT_NAMES.find((name) => name === languageId)
  );
}

/** Never throws: what cannot be read is among the problems. */
export function read(text: string, format: FormatName, options: ReadOptions = {}): Reading {
  return readWith(READERS[format], text, options);
}

export const readUnits = (text: string, format: FormatName, options: ReadOptions = {}): Iterable<Unit> =>
  unitsWith(READERS[format], text, options);
