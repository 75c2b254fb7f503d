import type { Tree } from '@lezer/common';
import type { InlineParser, MarkdownParser } from '@lezer/markdown';
import { MAX_SEGMENT_LENGTH } from './limits.ts';

const PLAIN_RUN = /[^\\&`<*_~![\]]+/y;

/**
 * Passes over plain text at once, where every other inline parser would be asked about each character. It passes over
 * a paragraph too long to be checked as well, since unmatched brackets take quadratic time.
 */
const plainRuns: InlineParser = {
  name: 'PlainRun',
  before: 'Escape',
  parse({ text, offset, end }, _next, position) {
    if (text.length > MAX_SEGMENT_LENGTH) return end;
    PLAIN_RUN.lastIndex = position - offset;
    return PLAIN_RUN.test(text) ? offset + PLAIN_RUN.lastIndex : -1;
  },
};

let parser: MarkdownParser | undefined;

/** The text's lines must end in a bare line feed, with no space before it. */
export function parseMarkdown(text: string): Tree {
  if (!parser) {
    // Loaded on first use, to keep start-up quick.
    const lezer: typeof import('@lezer/markdown') = require('@lezer/markdown');
    parser = lezer.parser.configure([lezer.Table, lezer.TaskList, lezer.Strikethrough, { parseInline: [plainRuns] }]);
  }
  return parser.parse(text);
}
