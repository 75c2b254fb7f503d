import type { Edit, Span } from '../../text/span.ts';
import type { Reader } from '../reader.ts';
import { entryAt, type Languages, po } from '../readers/po.ts';
import { type Filling, plainMessage, type Slot, written } from './slot.ts';

const NOTE = '# Machine translation: needs review.';
const TARGET = /^[ \t]*(msgstr(?:\[\d+\])?)\s*"(?:\\.|[^"\\])*"(?:\s*"(?:\\.|[^"\\])*")*/gm;
const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '"': '\\"', '\\': '\\\\' };

/** A reader that keeps the states of PO's own, and hands over each entry's slot as it goes. */
export const poSlotReader = (text: string, found: (slot: Slot) => void): Reader<Languages> => ({
  start: po.start,
  *units(_, from, initial) {
    let start = from;
    for (const unit of po.units(text, from, initial)) {
      if (unit.segments.length > 0 && unit.segments[0].skipped !== 'obsolete') found(slotAt(text, start, unit.state));
      start = unit.end;
      yield unit;
    }
  },
});

function slotAt(text: string, from: number, languages: Languages): Slot {
  const { strings, end: next, isFuzzy } = entryAt(text, from);
  const entry = text.slice(from, next).trim();
  const start = text.indexOf(entry, from);
  const stringOf = (keyword: string) => strings.get(keyword)?.build().text;
  const targets = Array.from(entry.matchAll(TARGET), ({ 0: whole, 1: keyword, index }) => ({
    keyword,
    start: start + index,
    end: start + index + whole.length,
  }));
  const empty = targets.filter(({ keyword }) => !stringOf(keyword));
  const chosen = empty.length > 0 ? empty : targets;
  const isSingular = (keyword: string) => keyword === 'msgstr[0]' && targets.length > 1;
  const messages = chosen.map(({ keyword }) =>
    plainMessage((isSingular(keyword) ? undefined : stringOf('msgid_plural')) ?? stringOf('msgid') ?? ''),
  );

  function edits(fillings: readonly Filling[]): Edit[] {
    const lineEnd = /\r*\n|\r/.exec(entry)?.[0] ?? '\n';
    const insertion = (at: number, added: string) => ({ start: start + at, end: start + at, text: added });
    const flags = entry.search(/^#,/m);
    const fuzzy =
      flags >= 0
        ? insertion(flags + 2, ' fuzzy,')
        : insertion(entry.search(/^[ \t]*(?:#\||msg)/m), `#, fuzzy${lineEnd}`);
    return [
      ...(entry.includes(NOTE) ? [] : [insertion(0, NOTE + lineEnd)]),
      ...(isFuzzy ? [] : [fuzzy]),
      ...chosen.map((target, i) => stringEdit(target, written(fillings[i]), lineEnd)),
    ];
  }
  return { start, end: start + entry.length, ...languages, isEmpty: empty.length > 0, messages, edits };
}

/** As gettext does, a string of several lines is written a line at a time. */
function stringEdit({ keyword, start, end }: Span & { keyword: string }, value: string, lineEnd: string): Edit {
  const lines = value.split(/(?<=\n)/).map((line) => `"${line.replace(/[\n\r\t"\\]/g, (it) => ESCAPES[it])}"`);
  return { start, end, text: `${keyword} ${(lines.length > 1 ? ['""', ...lines] : lines).join(lineEnd)}` };
}
