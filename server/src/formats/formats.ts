import { plainText } from './plainText.ts';
import type { Reader } from './reader.ts';
import { readWith } from './reading.ts';
import type { Reading, ReadOptions } from './segment.ts';

export { type Change, reread } from './reading.ts';

/** Each format's file extensions, without the dot. */
export const EXTENSIONS = {
  text: ['txt', 'text'],
  markdown: ['md', 'markdown', 'mdown', 'mkd'],
  html: ['html', 'htm', 'xhtml'],
  xliff: ['xlf', 'xliff', 'xlf2', 'sdlxliff', 'mqxliff', 'mxliff'],
  tmx: ['tmx'],
  tbx: ['tbx'],
  po: ['po', 'pot'],
  srt: ['srt'],
  vtt: ['vtt'],
  tsv: ['tsv', 'tab'],
  csv: ['csv'],
  docx: ['docx'],
} as const satisfies Record<string, readonly string[]>;

export type FormatName = keyof typeof EXTENSIONS;

export const FORMAT_NAMES = Object.keys(EXTENSIONS) as readonly FormatName[];

const READERS: Partial<Record<FormatName, Reader>> = { text: plainText };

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
  const reader = READERS[format];
  if (reader) return readWith(reader, text, options);
  return { segments: [], comments: [], problems: [{ kind: 'limit', message: `There is no reader for ${format}.` }] };
}
