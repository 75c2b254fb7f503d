import type { Tree } from '@lezer/common';
import type { BlockParser, InlineParser, MarkdownParser } from '@lezer/markdown';
import { MAX_MARKS, MAX_SEGMENT_LENGTH } from '../limits.ts';

const PLAIN_RUN = /[^\\&`<*_~![\]]+/y;
const MARKS = /[`<*_~[\]]/g;
const MOST_REFERENCE_LINES = 20;

export const hasTooManyMarks = (paragraph: string): boolean =>
  paragraph.length > MAX_MARKS && (paragraph.match(MARKS)?.length ?? 0) > MAX_MARKS;

/**
 * Passes over plain text at once, where every other inline parser would be asked about each character. It passes over
 * a paragraph that is past a limit as well.
 */
const plainRuns: InlineParser = {
  name: 'PlainRun',
  before: 'Escape',
  parse({ text, offset, end }, _next, position) {
    if (position === offset && (text.length > MAX_SEGMENT_LENGTH || hasTooManyMarks(text))) return end;
    PLAIN_RUN.lastIndex = position - offset;
    return PLAIN_RUN.test(text) ? offset + PLAIN_RUN.lastIndex : -1;
  },
};

/** The parser would search a paragraph that opens with a bracket for a link's definition anew at each of its lines. */
const shortReferences: BlockParser = {
  name: 'ShortReference',
  after: 'LinkReference',
  leaf(_context, { content, parsers }) {
    if (content[0] !== '[') return null;
    const [reference] = parsers;
    let lines = 0;
    parsers[0] = {
      nextLine: (...given) => ++lines < MOST_REFERENCE_LINES && reference.nextLine(...given),
      finish: (...given) => reference.finish(...given),
    };
    return null;
  },
};

let parser: MarkdownParser | undefined;

/** The text's lines must end in a bare line feed, with no space before it. */
export function parseMarkdown(text: string): Tree {
  if (!parser) {
    // Loaded on first use, to keep start-up quick.
    const lezer: typeof import('@lezer/markdown') = require('@lezer/markdown');
    parser = lezer.parser.configure([
      lezer.Table,
      lezer.TaskList,
      lezer.Strikethrough,
      { parseInline: [plainRuns], parseBlock: [shortReferences] },
    ]);
  }
  return parser.parse(text);
}
