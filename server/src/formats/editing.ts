// Carries an edit of a segment's prose over to the file, or says that it cannot be done safely.
import { fileSpan, type MappedText } from '../text/mappedText.ts';
import { PLACEHOLDER } from '../text/placeholder.ts';
import { type Edit, narrowed, type Span } from '../text/span.ts';
import { escapedWords, type FileText } from './escaping.ts';

const ESCAPE = /^(?:&#?\w+;|\\['"]|''|[ \t]+)$/;
/** A line end, with the quotes of a PO string or the marks of a Markdown quotation around it. */
const WRAP = /^[ \t]?"?[ \t]*(?:\r\n?|\n)[ \t>]*"?$/;

/** Undefined where the edit would touch a tag or a placeholder, or needs a character that its place cannot hold. */
export function fileEdits(file: FileText, target: MappedText, edit: Edit): Edit[] | undefined {
  if (file.format === 'docx') return undefined;
  for (const variant of equivalentEdits(target.text, narrowed(target.text, edit))) {
    const pieces = aroundWrap(file.text, target, variant);
    const edits = pieces?.map((piece) => plainEdit(file, target, piece));
    if (edits?.every((it) => it !== undefined)) return edits;
  }
  return undefined;
}

/** Words can be taken out with the space after them, or with the one before. */
function equivalentEdits(prose: string, edit: Edit): Edit[] {
  const { start, end, text } = edit;
  const canShift = text === '' && prose[start - 1] === ' ' && prose[end - 1] === ' ';
  return canShift ? [edit, { start: start - 1, end: end - 1, text }] : [edit];
}

/** The stretches of prose, often empty, where the file has more than the prose's own characters. */
function barriersIn(file: string, target: MappedText, { start, end }: Span): (Span & { raw: string })[] {
  const barriers = [];
  for (let at = start, reached = -1; at < end; at++) {
    const span = fileSpan(target, { start: at, end: at + 1 });
    const raw = file.slice(span.start, span.end);
    const character = target.text[at];
    if (at > start && span.start !== reached)
      barriers.push({ start: at, end: at, raw: file.slice(reached, span.start) });
    const isOpaque = character === PLACEHOLDER || character === '\n';
    if (isOpaque || (raw !== character && !ESCAPE.test(raw)))
      barriers.push({ start: at, end: at + 1, raw: isOpaque ? '' : raw });
    reached = span.end;
  }
  return barriers;
}

/** Parts an edit that runs over the end of a line into one for each line, so that the line end stays. */
function aroundWrap(file: string, target: MappedText, edit: Edit): Edit[] | undefined {
  const [wrap, ...more] = barriersIn(file, target, edit);
  if (!wrap) return [edit];
  if (more.length > 0 || !WRAP.test(wrap.raw)) return undefined;
  const { start, end, text } = edit;
  const parted = (from: number, first: string, second: string, to: number) =>
    [
      { start: from, end: wrap.start, text: first },
      { start: wrap.end, end: to, text: second },
    ].filter((piece) => piece.end > piece.start || piece.text);
  if (wrap.start === wrap.end) return parted(start, text, '', end);
  // The line end reads as a space, so it must take the place of one.
  const space = text.lastIndexOf(' ');
  if (space >= 0) return parted(start, text.slice(0, space), text.slice(space + 1), end);
  if (target.text[end] === ' ') return parted(start, text, '', end + 1);
  return target.text[start - 1] === ' ' ? parted(start - 1, '', text, end) : undefined;
}

function plainEdit(file: FileText, target: MappedText, edit: Edit): Edit | undefined {
  if (edit.start === edit.end || barriersIn(file.text, target, edit).length > 0) return undefined;
  const span = fileSpan(target, edit);
  // A deletion leaves a word beside it, or it could empty a line or an element, or start a line with markup.
  const touchesWord =
    /[\p{L}\p{N}]/u.test(file.text.charAt(span.start - 1)) || /\p{L}/u.test(file.text.charAt(span.end));
  const text = edit.text === '' && !touchesWord ? undefined : escapedWords(file, target, span.start, edit.text);
  return text === undefined ? undefined : { ...span, text };
}
