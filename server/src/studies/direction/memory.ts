// A translation memory whose units have been judged, and its parts by direction.

import { entryAt } from '../../formats/readers/po.ts';
import type { Segment } from '../../formats/segment.ts';
import { tableReader } from '../../formats/table/table.ts';
import type { FormatName } from '../../protocol/fileTypes.ts';
import { InputError } from '../../text/inputError.ts';
import type { Span } from '../../text/span.ts';

export const UNCERTAIN = 'uncertain';

export interface DirectedUnit {
  readonly segment: Segment;
  /** A language, or `UNCERTAIN`. */
  readonly original: string;
  /** That the file's source is the original. */
  readonly probability: number;
}

export interface Memory {
  readonly text: string;
  readonly format: FormatName;
  /** In the order of the file. */
  readonly units: readonly DirectedUnit[];
}

export interface MemoryPart {
  readonly original: string;
  readonly text: string;
  readonly units: number;
}

interface Splitter {
  /** The entries, rows or elements to share out. Whatever lies between them stays in every part. */
  entries(text: string): Iterable<Span>;
  /** Makes a part a sound file in UTF-8. */
  finish?(part: string): string;
}

const elements = (names: string) =>
  function* (text: string): Generator<Span> {
    const hidden = '<!--[^]*?-->|<!\\[CDATA\\[[^]*?\\]\\]>';
    const tags = new RegExp(`${hidden}|<(/?)(?:[\\w-]+:)?(?:${names})(?:\\s(?:[^<>"']|"[^<"]*"|'[^<']*')*)?>`, 'g');
    let start: number | undefined;
    for (const { 0: tag, 1: slash, index } of text.matchAll(tags)) {
      if (slash === '') start = index;
      if (start === undefined || !(slash || (slash === '' && tag.endsWith('/>')))) continue;
      yield withItsLine(text, start, index + tag.length);
      start = undefined;
    }
  };

const LINE_REST = /(?:[ \t]*\r?\n)?/y;

function withItsLine(text: string, start: number, end: number): Span {
  let indent = start;
  while (text[indent - 1] === ' ' || text[indent - 1] === '\t') indent--;
  LINE_REST.lastIndex = end;
  LINE_REST.test(text);
  return { start: indent, end: LINE_REST.lastIndex };
}

const inUtf8 = (xml: string): string => xml.replace(/^(<\?xml[^>]*encoding=["'])[^"']*/, '$1UTF-8');

const xliffUnits = elements('trans-unit|unit|bin-unit');

/** XLIFF 2 allows no file without content. */
function withoutEmptyFiles(xliff: string): string {
  const isEmpty = ({ start, end }: Span) => xliffUnits(xliff.slice(start, end)).next().done;
  return without(xliff, [...elements('file')(xliff)].filter(isEmpty));
}

function* poEntries(text: string): Generator<Span> {
  for (let start = 0; start < text.length;) {
    const { strings, end } = entryAt(text, start);
    if (strings.get('msgid')?.length || strings.has('msgctxt')) yield { start, end };
    start = end;
  }
}

const rows = (separator: string) =>
  function* (text: string): Generator<Span> {
    const reader = tableReader(separator);
    let start = 0;
    for (const { end, segments } of reader.units(text, 0, reader.start(text, {}))) {
      if (segments.length > 0) yield { start, end };
      start = end;
    }
  };

const SPLITTERS: Partial<Record<FormatName, Splitter>> = {
  tmx: { entries: elements('tu'), finish: inUtf8 },
  xliff: { entries: xliffUnits, finish: (part) => inUtf8(withoutEmptyFiles(part)) },
  po: { entries: poEntries, finish: (part) => part.replace(/(Content-Type:[^"]*charset=)[\w-]+/i, '$1UTF-8') },
  tsv: { entries: rows('\t') },
  // Without the mark, Excel takes the file for the system's own code page.
  csv: { entries: rows(','), finish: (part) => `\uFEFF${part}` },
};

/** The file once for each original language. An entry that was not judged, or not as one, is uncertain: none is lost. */
export function splitMemory({ text, format, units }: Memory): MemoryPart[] {
  const splitter = SPLITTERS[format];
  if (!splitter)
    throw new InputError('Only TMX, XLIFF, PO, CSV and TSV can be split. Leave out --split for the labels.');
  let next = 0;
  const entries = Array.from(splitter.entries(text), (span) => {
    const found = new Set<string>();
    while (units[next]?.segment.target.offset < span.end) found.add(units[next++].original);
    return { ...span, original: found.size === 1 ? [...found][0] : UNCERTAIN };
  });
  return Array.from(
    Map.groupBy(entries, ({ original }) => original),
    ([original, own]) => {
      const part = without(
        text,
        entries.filter((entry) => entry.original !== original),
      );
      return { original, text: splitter.finish?.(part) ?? part, units: own.length };
    },
  );
}

const without = (text: string, spans: readonly Span[]): string =>
  [...spans, { start: text.length }].map(({ start }, i) => text.slice(i === 0 ? 0 : spans[i - 1].end, start)).join('');
