import type { Problem } from '../../protocol/findings.ts';
import { malformed } from '../problems.ts';
import type { Reader } from '../reader.ts';
import type { ReadOptions, Segment } from '../segment.ts';
import { type Ancestor, ChunkParser, type Grammar } from './chunkParser.ts';
import type { Element } from './element.ts';

export interface Dialect<Scope> extends Grammar<Scope> {
  start(head: string, options: ReadOptions): Scope;
  /** Segments with an empty id are numbered. */
  segments(unit: Element, scope: Scope): Segment[];
}

interface State<Scope> {
  /** Those of the format's own namespace, each with its colon. */
  readonly prefixes: readonly string[];
  readonly ancestor: Ancestor<Scope>;
}

const HEAD_LENGTH = 16_384;
const XLIFF_PREFIX = /(?<=xmlns:)[\w-]+(?=\s*=\s*["']urn:oasis:names:tc:xliff:document:)/g;
const COMMENT_END = /--(>)?/g;
const CDATA_END = /(\]\]>)|<!\[CDATA\[/g;

/** Cuts the text where a unit starts, and parses each chunk alone. */
export function xmlReader<Scope>(dialect: Dialect<Scope>): Reader<State<Scope>> {
  const rootPrefix = new RegExp(`(?<=<)[\\w-]+(?=:(?:${dialect.roots.join('|')})[\\s>])`);
  return {
    start(text, options) {
      const head = text.slice(0, HEAD_LENGTH);
      const prefixes = [...(head.match(rootPrefix) ?? []), ...(head.match(XLIFF_PREFIX) ?? [])].map((it) => `${it}:`);
      return { prefixes, ancestor: { name: '', depth: 0, scope: dialect.start(head, options) } };
    },

    *units(text, from, initial) {
      const { prefixes } = initial;
      if (text === '')
        yield { end: 0, state: initial, segments: [], problems: [malformed('The file is empty.', 0, 0)] };
      const landmark = new RegExp(
        `<(?:!--|!\\[CDATA\\[|(?:${prefixes.join('|')})?(${dialect.units.join('|')})[\\s/>])`,
        'g',
      );
      const parser = new ChunkParser(dialect, prefixes, initial.ancestor);
      for (let start = from, state = initial; start < text.length;) {
        const { end, lookahead, problem: unclosed } = chunkAt(text, start, landmark);
        parser.parse(text.slice(start, end), start);
        const segments = parser.unit ? dialect.segments(parser.unit, state.ancestor.scope) : [];
        if (parser.ancestor !== state.ancestor) state = { prefixes, ancestor: parser.ancestor };
        let problem = unclosed ?? parser.problem;
        if (end === text.length) problem ??= faultAtEnd(text, start, state.ancestor, dialect.roots);
        yield { end, state, segments, numbered: segments[0]?.id === '', problems: problem && [problem], lookahead };
        start = end;
      }
    },
  };
}

/** A chunk ends at the next unit that is in no comment or CDATA section; one that is never closed hides nothing. */
function chunkAt(text: string, start: number, landmark: RegExp) {
  let seen = 0;
  let problem: Problem | undefined;
  let end = text.length;
  landmark.lastIndex = start;
  for (let match = landmark.exec(text); match; match = landmark.exec(text)) {
    if (match[1]) {
      if (match.index === start) continue;
      end = match.index;
      break;
    }
    const closer = match[0] === '<!--' ? COMMENT_END : CDATA_END;
    closer.lastIndex = landmark.lastIndex;
    const close = closer.exec(text);
    if (close?.[1]) {
      landmark.lastIndex = closer.lastIndex;
      continue;
    }
    seen = Math.max(seen, close ? closer.lastIndex + 1 : text.length);
    if (closer === COMMENT_END) {
      problem ??= malformed('This comment is never closed, or holds “--”.', match.index, landmark.lastIndex);
    }
  }
  return { end, lookahead: Math.max(0, seen - end), problem };
}

function faultAtEnd(text: string, start: number, open: Ancestor<unknown>, roots: readonly string[]) {
  if (open.depth > 0) return malformed(`The file ends before </${open.name}>.`, text.length - 1, text.length);
  const hasRoot = start > 0 || roots.some((root) => text.includes(root));
  return hasRoot ? undefined : malformed(`The file has no <${roots[0]}> element.`, 0, 1);
}
