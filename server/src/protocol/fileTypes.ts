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

export const extensionsOf = (...formats: FormatName[]): string[] => formats.flatMap((format) => EXTENSIONS[format]);

/** Of the files that can hold a source beside its translation. */
export const BILINGUAL = extensionsOf('tmx', 'xliff', 'po', 'tsv', 'csv');
export const MONOLINGUAL = extensionsOf('text', 'markdown', 'html', 'docx', 'srt', 'vtt');
