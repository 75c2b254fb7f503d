import type { Problem } from '../../protocol/findings.ts';
import { replaceMapped, TextBuilder, verbatim } from '../../text/mappedText.ts';
import { type Line, lineAt } from '../lines.ts';
import { malformed } from '../problems.ts';
import type { Reader } from '../reader.ts';
import type { Segment } from '../segment.ts';
import { declaredLanguage, segmentsOf } from '../translation.ts';

export interface Languages {
  readonly sourceLang?: string;
  readonly targetLang?: string;
}

interface Entry {
  /** By keyword, such as `msgstr[1]`. */
  readonly strings: Map<string, TextBuilder>;
  end: number;
  isFuzzy: boolean;
  isObsolete: boolean;
  problem?: Problem;
}

const STRING_LINE = /^(#~\s*)?(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?\s*"/;
const ESCAPE = /\\(?:x[\da-fA-F]{1,2}|[0-7]{1,3}|[nrtabfv"'\\?])/g;
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', a: ' ', b: ' ', f: ' ', v: ' ' };

/** gettext's catalogues. The header entry names the languages of those after it. */
export const po: Reader<Languages> = {
  start: () => ({}),
  *units(text, from, initial) {
    for (let start = from, state = initial; start < text.length;) {
      const entry = entryAt(text, start);
      const isHeader = entry.strings.get('msgid')?.build().text === '' && !entry.strings.has('msgctxt');
      if (isHeader) state = languagesOf(entry.strings.get('msgstr')?.build().text ?? '', state);
      const segments = isHeader ? [] : readEntry(entry, state);
      yield { end: entry.end, state, segments, numbered: true, problems: entry.problem && [entry.problem] };
      start = entry.end;
    }
  },
};

export function entryAt(text: string, start: number): Entry {
  const entry: Entry = { strings: new Map(), end: start, isFuzzy: false, isObsolete: false };
  let string: TextBuilder | undefined;
  let source: Line | undefined;
  let hasTarget = false;
  for (let line = lineAt(text, start); line; line = lineAt(text, line.next)) {
    const [opening = '', obsolete, keyword] = STRING_LINE.exec(line.text) ?? [];
    const isComment = !opening && line.text.startsWith('#');
    if ((source || hasTarget) && (keyword === 'msgid' || keyword === 'msgctxt' || (isComment && hasTarget))) break;
    entry.end = line.next;
    if (keyword) {
      if (entry.strings.has(keyword)) entry.problem ??= fault(`This entry has ${keyword} twice.`, line);
      if (string && entry.isObsolete !== Boolean(obsolete))
        entry.problem ??= fault('Only part of this entry is behind #~.', line);
      string = new TextBuilder(line.start + opening.length);
      entry.strings.set(keyword, string);
      entry.isObsolete = Boolean(obsolete);
      if (keyword === 'msgid') source = line;
      else if (keyword.startsWith('msgstr')) hasTarget = true;
      if (hasTarget && !source) entry.problem ??= fault('This msgstr has no msgid.', line);
    }
    if (opening && string) {
      const problem = addString(string, line, opening.length);
      entry.problem ??= problem;
    } else if (isComment) entry.isFuzzy ||= /^#,.*\bfuzzy\b/.test(line.text);
    else if (line.text && !line.text.startsWith('domain ')) {
      entry.problem ??= fault('Expected a comment, or msgid, msgstr or another keyword with a quoted string.', line);
    }
  }
  if (source && !hasTarget) entry.problem ??= fault('This msgid has no msgstr.', source);
  return entry;
}

function addString(string: TextBuilder, line: Line, from: number): Problem | undefined {
  const rest = line.text.slice(from);
  const end = rest.replace(/\\./g, '  ').indexOf('"');
  const isSound = end >= 0 && /^\s*(?:#|$)/.test(rest.slice(end + 1));
  const raw = isSound ? rest.slice(0, end) : rest.replace(/"$/, '');
  string.copy(replaceMapped(verbatim(raw, line.start + from), ESCAPE, ([it]) => unescaped(it.slice(1))));
  if (isSound) return undefined;
  return fault(end < 0 ? 'This string lacks its closing quote.' : 'A quote inside a string must be written \\".', line);
}

function unescaped(code: string): string {
  if (/^x./.test(code)) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
  return /^[0-7]/.test(code) ? String.fromCharCode(Number.parseInt(code, 8)) : (CONTROLS[code] ?? code);
}

const fault = (message: string, { start, text }: Line) => malformed(message, start, start + text.length);

function languagesOf(header: string, known: Languages): Languages {
  const field = (name: RegExp) => declaredLanguage(name.exec(header)?.[1]);
  return {
    sourceLang: field(/^X-Source-Language:(.*)/im) ?? known.sourceLang,
    targetLang: field(/^Language:(.*)/im) ?? known.targetLang,
  };
}

function readEntry({ strings, isFuzzy, isObsolete }: Entry, { sourceLang, targetLang }: Languages): Segment[] {
  const targets = [...strings].filter(([keyword]) => keyword.startsWith('msgstr'));
  return targets.flatMap(([, target], i) =>
    segmentsOf({
      id: '',
      source: ((i > 0 && strings.get('msgid_plural')) || strings.get('msgid'))?.build(),
      target: target.build(),
      sourceLang,
      targetLang,
      keepsSpacing: true,
      skipped: isObsolete ? 'obsolete' : undefined,
      unaligned: isFuzzy ? 'fuzzy' : undefined,
      alternative: i > 0 || undefined,
    }),
  );
}
