import type { SyntaxNode } from '@lezer/common';
import type { Problem } from '../../protocol/findings.ts';
import { fileSpan, type MappedText, replaceMapped, TextBuilder, verbatim } from '../../text/mappedText.ts';
import { PLACEHOLDER } from '../../text/placeholder.ts';
import type { Span } from '../../text/span.ts';
import { MAX_NESTING, tooDeep, tooManyMarks } from '../limits.ts';
import { lineAt } from '../lines.ts';
import { maskPlaceholders } from '../placeholders.ts';
import { malformed } from '../problems.ts';
import { decodeEntity, hasWords, tidy } from '../prose.ts';
import type { Reader, Unit } from '../reader.ts';
import type { Comment, Segment } from '../segment.ts';
import { declaredLanguage } from '../translation.ts';
import { documentScope, html } from './html.ts';
import { hasTooManyMarks, parseMarkdown } from './markdownParser.ts';

interface State {
  /** The length of the front matter, until it is passed. */
  readonly frontMatter: number;
  readonly lang: string | undefined;
}

/** Part of the file with its line ends made plain, and what has been found in it. */
interface Passage {
  readonly file: string;
  readonly window: MappedText;
  readonly lang: string | undefined;
  readonly segments: Segment[];
  readonly comments: Comment[];
  readonly problems: Problem[];
}

const HEAD_LENGTH = 32_768;
const FIRST_WINDOW = 2048;
const LARGEST_WINDOW = 32_768;
const FRONT_MATTER =
  /^\uFEFF?(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?=\S)(?:[^\r\n]*(?:\r\n|\r(?!\n)|\n))*?(?:\1|\.\.\.)[ \t]*$/my;
/** The parser knows only line feeds, and misses a table whose rule ends in a space. */
const LINE_END = /(?<![ \t])[ \t]+(?:\r\n?|\n)|\r\n?|\uFEFF/g;
const PROSE = /^(?:Paragraph|Task|TableCell|(?:ATX|Setext)Heading\d)$/;
const OPAQUE = /^(?:InlineCode|Image|Autolink|URL)$/;
const BARE_BRACKETS = /^\[[^\][]*\](?:\[\^[^\]]*\])?$/;
/** Footnote marks, alerts, heading ids and the fences of admonitions. */
const EXTENSIONS = /\[\^[^\][\s]+\]:?|\[![A-Z]+\]|\{#[\w-]+\}|^(?::{3,}|!!!) ?\w*/gm;

/** A unit starts at each list item, and at each block after a blank line: parsing can start afresh there. */
export const markdown: Reader<State> = {
  start(text) {
    FRONT_MATTER.lastIndex = 0;
    const frontMatter = FRONT_MATTER.exec(text.slice(0, HEAD_LENGTH))?.[0] ?? '';
    const lang = /^lang(?:uage)?[ \t]*[:=][ \t]*["']?([\w-]+)/m.exec(frontMatter)?.[1];
    return { frontMatter: frontMatter.length, lang: declaredLanguage(lang) };
  },

  *units(text, from, { frontMatter, lang }) {
    const state = { frontMatter: 0, lang };
    if (frontMatter > 0) yield { end: frontMatter, state, segments: [] };
    // The last unit of a window may be cut short, so the next window starts with it.
    for (let start = from + frontMatter, size = FIRST_WINDOW; start < text.length; size *= 2) {
      const end = lineAt(text, start + size)?.next ?? text.length;
      const window = replaceMapped(verbatim(text.slice(start, end), start), LINE_END, ([it]) =>
        it === '\uFEFF' ? '' : '\n',
      );
      const groups = groupBlocks(window);
      for (let i = 0; i < groups.length - (end < text.length ? 1 : 0); i++) {
        start = groups[i + 1]?.start ?? end;
        size = Math.min(size, LARGEST_WINDOW);
        const passage = { file: text, window, lang, segments: [], comments: [], problems: [] };
        for (const block of groups[i].blocks) readBlock(block, passage, 0);
        yield unitOf(passage, start, state);
      }
    }
  },
};

function groupBlocks(window: MappedText) {
  const groups = [{ start: window.offset, blocks: [] as SyntaxNode[] }];
  for (let top = parseMarkdown(window.text).topNode.firstChild; top; top = top.nextSibling) {
    const blocks = top.name.endsWith('List') ? top.getChildren('ListItem') : [top];
    blocks.forEach((block, i) => {
      const lineEnd = window.text.lastIndexOf('\n', block.from - 1);
      const startsAfresh = i > 0 || window.text[lineEnd - 1] === '\n';
      if (startsAfresh && groups[groups.length - 1].blocks.length > 0) {
        groups.push({ start: fileSpan(window, { start: lineEnd, end: lineEnd + 1 }).end, blocks: [] });
      }
      groups[groups.length - 1].blocks.push(block);
    });
  }
  return groups;
}

const unitOf = ({ segments, comments, problems }: Passage, end: number, state: State): Unit<State> => ({
  end,
  state,
  segments,
  numbered: true,
  comments: comments.length > 0 ? comments : undefined,
  problems: problems.length > 0 ? problems : undefined,
});

function readBlock(block: SyntaxNode, passage: Passage, depth: number): void {
  const { file, window, lang, segments } = passage;
  const { start, end } = fileSpan(window, { start: block.from, end: block.to });
  if (depth > MAX_NESTING) {
    passage.problems.push(tooDeep(start));
  } else if (PROSE.test(block.name) && hasTooManyMarks(window.text.slice(block.from, block.to))) {
    passage.problems.push(tooManyMarks(start));
  } else if (PROSE.test(block.name)) {
    const prose = new TextBuilder(start);
    readInline(block, prose, passage, depth);
    const target = tidy(maskPlaceholders(replaceMapped(prose.build(), EXTENSIONS, () => '')));
    if (hasWords(target)) segments.push({ id: '', target, targetLang: lang, standing: standingOf(block) });
  } else if (block.name === 'HTMLBlock' || block.name === 'CommentBlock') {
    for (const unit of html.units(file.slice(0, end), start, documentScope(lang))) {
      for (const segment of unit.segments) segments.push(segment);
      for (const comment of unit.comments ?? []) passage.comments.push(comment);
      if (block.name === 'CommentBlock') passage.problems.push(...(unit.problems ?? []));
    }
  } else if (block.name === 'FencedCode') {
    if (block.getChildren('CodeMark').length > 1 || block.parent?.name !== 'Document') return;
    passage.problems.push(
      malformed('This code fence is never closed, so the text after it is not checked.', start, start + 3),
    );
  } else {
    for (let inner = block.firstChild; inner; inner = inner.nextSibling) readBlock(inner, passage, depth + 1);
  }
}

function standingOf(block: SyntaxNode): Segment['standing'] {
  for (let outer = block.parent; outer; outer = outer.parent) if (outer.name === 'Blockquote') return 'quotation';
  return block.name.includes('Heading') ? 'heading' : undefined;
}

function readInline(parent: SyntaxNode, prose: TextBuilder, passage: Passage, depth: number): void {
  const { window } = passage;
  // Brackets with no target after them, as in [sic], are text.
  const isBare = parent.name === 'Link' && BARE_BRACKETS.test(window.text.slice(parent.from, parent.to));
  const isLink = parent.name === 'Link' && !isBare;
  let at = parent.from;
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    const { name, from, to } = node;
    prose.copy(window, at, from);
    at = to;
    if (isLink && name === 'LinkMark' && window.text[from] === ']') return;
    if (OPAQUE.test(name)) prose.substitute(PLACEHOLDER, window, from, to);
    else if (name === 'Entity') prose.substitute(decodeEntity(window.text.slice(from, to)), window, from, to);
    else if (name === 'Escape') prose.substitute(window.text[to - 1], window, from, to);
    else if (name === 'HardBreak') prose.copy(window, to - 1, to);
    else if (name === 'Comment')
      passage.comments.push(commentOf(fileSpan(window, { start: from, end: to }), passage.file));
    else if (name === 'HTMLTag' || (isBare && name === 'LinkMark')) prose.copy(window, from, to);
    else if (depth > MAX_NESTING) passage.problems.push(tooDeep(fileSpan(window, { start: from, end: to }).start));
    else if (node.firstChild) readInline(node, prose, passage, depth + 1);
  }
  prose.copy(window, at, parent.to);
}

const commentOf = (span: Span, file: string): Comment => ({
  ...span,
  text: file.slice(span.start + '<!--'.length, span.end - '-->'.length),
});
