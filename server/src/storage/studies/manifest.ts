import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { MAX_FILE_BYTES } from '../../formats/limits.ts';
import { lineAt } from '../../formats/lines.ts';
import { placeOf } from '../../formats/problems.ts';
import { rowAt } from '../../formats/table/rows.ts';
import { InputError } from '../../text/inputError.ts';
import type { MappedText } from '../../text/mappedText.ts';
import { decodeDocument, readDocumentFile } from '../files/documents.ts';
import { languageIn } from './corpusLanguages.ts';

/** A row of a manifest. It has a file or texts, and an original language or `translated`. */
export interface Entry {
  readonly id?: string;
  readonly file?: string;
  /** Segments by language. */
  readonly texts?: ReadonlyMap<string, MappedText[]>;
  readonly language: string;
  readonly originalLanguage?: string;
  readonly translated?: boolean;
  readonly group?: string;
}

const FIELDS = {
  id: /^(id|name)$/,
  file: /^(file|filename|path)$/,
  text: /^text$/,
  texts: /^texts$/,
  language: /^lang(uage)?$/,
  originalLanguage: /^(orig(inal)?|source)lang(uage)?$/,
  translated: /^translated$/,
  group: /^(group|author|speaker)$/,
};
type Field = keyof typeof FIELDS;
type Fields = Partial<Record<Field, unknown>>;

function fieldNamed(heading: string): Field | undefined {
  const bare = heading.toLowerCase().replace(/[\s_-]/g, '');
  return (Object.keys(FIELDS) as Field[]).find((field) => FIELDS[field].test(bare));
}

/** A text that a manifest holds stands, as a whole, at the start of its row. */
const AT_ROW_START = [0, 0, 0];

/** Reads CSV or JSON Lines, which may be gzipped. A row that names no language is in `language`. */
export function readManifest(path: string, language: string): Entry[] {
  const text = /\.gz$/i.test(path) ? unzipped(path) : readDocumentFile(path).text;
  const entries: Entry[] = [];
  let offset = 0;
  try {
    for (const row of /\.jsonl?(\.gz)?$/i.test(path) || /^\s*\{/.test(text) ? jsonRows(text) : tableRows(text)) {
      offset = row.offset;
      entries.push(entryOf(row.read(), offset, dirname(path), language));
    }
  } catch (error) {
    if (!(error instanceof InputError || error instanceof SyntaxError)) throw error;
    throw new InputError(`${path}, ${placeOf(text, offset).split(',')[0]}: ${error.message}`);
  }
  return entries;
}

function unzipped(path: string): string {
  try {
    return decodeDocument(gunzipSync(readFileSync(path), { maxOutputLength: MAX_FILE_BYTES }), 'text');
  } catch (error) {
    throw new InputError(`${path}: ${(error as Error).message}`);
  }
}

function* jsonRows(text: string) {
  const fields = new Map<string, Field | undefined>();
  const fieldsOf = (json: string): Fields => {
    if (!json.startsWith('{')) throw new InputError('Each line must be one JSON object.');
    const row: Fields = {};
    for (const [key, value] of Object.entries(JSON.parse(json))) {
      if (!fields.has(key)) fields.set(key, fieldNamed(key));
      const field = fields.get(key);
      if (field && field !== 'texts' && value?.constructor === Object)
        throw new InputError(`“${key}” must be text, not an object in { }.`);
      if (field) row[field] ??= value;
    }
    return row;
  };
  for (let line = lineAt(text, 0); line; line = lineAt(text, line.next)) {
    const { text: json, start } = line;
    if (json) yield { offset: start, read: () => fieldsOf(json) };
  }
}

const MOST_TITLE_ROWS = 10;

function headerOf(text: string) {
  for (let line = lineAt(text, 0), i = 0; line && i < MOST_TITLE_ROWS; line = lineAt(text, line.next), i++) {
    for (const separator of ',;\t|') {
      const fields = rowAt(line.text, 0, separator).cells.map((cell) => fieldNamed(cell.text));
      const hasLabel = fields.includes('originalLanguage') || fields.includes('translated');
      if (!hasLabel || !(fields.includes('file') || fields.includes('text'))) continue;
      // Empty columns at the start were trimmed off the line.
      const indent = separator === '\t' ? (/\t*$/.exec(text.slice(0, line.start))?.[0].length ?? 0) : 0;
      return { separator, fields: [...Array<undefined>(indent), ...fields], end: line.next };
    }
  }
  throw new InputError('A manifest needs a header with “file” or “text”, and “original language” or “translated”.');
}

function* tableRows(text: string) {
  const { separator, fields, end } = headerOf(text);
  for (let offset = end; offset < text.length;) {
    const row = rowAt(text, offset, separator, fields.length);
    const cells = row.cells.map((cell) => cell.text.trim());
    const read = (): Fields => {
      if (row.openQuote !== undefined) throw new InputError('A quote is never closed.');
      if (cells.slice(fields.length).some(Boolean)) throw new InputError('The row has more cells than the header.');
      return Object.fromEntries(
        fields.flatMap((field, i) => (field && (cells[i] || field === 'text') ? [[field, cells[i] ?? '']] : [])),
      );
    };
    if (cells.some(Boolean)) yield { offset, read };
    offset = row.end;
  }
}

function entryOf(fields: Fields, offset: number, folder: string, usualLanguage: string): Entry {
  const given = (field: Field) => `${fields[field] ?? ''}`.trim() || undefined;
  const segmentsOf = (value: unknown) =>
    (Array.isArray(value) ? value : `${value}`.split(/[\r\n]+/)).map((text) => {
      if (typeof text !== 'string') throw new InputError('A segment is not text in quotes.');
      return { text, offset, runs: AT_ROW_START };
    });
  const file = given('file');
  const language = languageIn(given('language')) ?? usualLanguage;
  const held = Object.entries(fields.texts ?? (fields.text ? { [language]: fields.text } : {}));
  // An empty text is left out with a warning, as an empty file is.
  if (!file && !('text' in fields || 'texts' in fields)) throw new InputError('The row has neither a file nor a text.');

  const originalLanguage = languageIn(given('originalLanguage'));
  const translated = truthOf(given('translated'));
  if (!originalLanguage && translated === undefined) throw new InputError('The row names no original language.');
  if (originalLanguage && translated === (originalLanguage === language)) {
    throw new InputError('The original language and “translated” contradict each other.');
  }
  return {
    ...{ id: given('id'), group: given('group'), language, originalLanguage, translated },
    file: file && resolve(folder, file.replaceAll('\\', '/')),
    texts: file ? undefined : new Map(held.map(([tag, value]) => [languageIn(tag) as string, segmentsOf(value)])),
  };
}

function truthOf(value: string | undefined): boolean | undefined {
  if (value === undefined) return undefined;
  if (/^(yes|y|true|1)$/i.test(value)) return true;
  if (/^(no|n|false|0)$/i.test(value)) return false;
  throw new InputError(`“translated” must be yes or no, not “${value}”.`);
}
