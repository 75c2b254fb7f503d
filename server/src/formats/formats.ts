import { EXTENSIONS, type FormatName } from '../protocol/fileTypes.ts';
import { docx } from './docx.ts';
import { html } from './html.ts';
import { markdown } from './markdown.ts';
import { plainText } from './plainText.ts';
import { po } from './po.ts';
import type { Reader, Unit } from './reader.ts';
import { readWith, unitsWith } from './reading.ts';
import type { Reading, ReadOptions } from './segment.ts';
import { subtitles } from './subtitles.ts';
import { tableReader } from './table/table.ts';
import { tbx } from './tbx.ts';
import { tmx } from './tmx.ts';
import { xliff } from './xliff.ts';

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
