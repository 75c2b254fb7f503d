import { verbatim } from '../../text/mappedText.ts';
import { PLACEHOLDER } from '../../text/placeholder.ts';
import { readingOfCode } from '../placeholders.ts';
import { BREAK, decodeEntities, type Piece, standIn } from '../prose.ts';
import { attribute, type Characters, descendants, type Element, isElement } from './element.ts';

/** The content of a source or a target, in XLIFF or TMX. */
export interface Content {
  readonly pieces: Piece[];
  /** The segments that `mrk` elements cut it into. */
  readonly marks: { readonly id: string; readonly start: number; readonly pieces: readonly Piece[] }[];
  readonly deleted: Piece[];
  /** Sentences of their own inside native code, such as the text of a tooltip. */
  readonly subFlows: Element[];
}

/** The `translate` annotations that are open, innermost last. They can run across segments. */
export type Annotations = { readonly id: string | undefined; readonly frozen: boolean }[];

export function contentOf(element: Element, frozen: boolean, annotations: Annotations = []): Content {
  const content: Content = { pieces: [], marks: [], deleted: [], subFlows: [] };
  collect(element, content, frozen, annotations);
  return content;
}

function collect(parent: Element, content: Content, inherited: boolean, annotations: Annotations): void {
  for (const node of parent.children) {
    const frozen = annotations.length > 0 ? annotations[annotations.length - 1].frozen : inherited;
    if (!isElement(node)) {
      content.pieces.push({ text: textOf(node), frozen });
    } else if (node.name === 'g' || node.name === 'pc' || node.name === 'hi') {
      collect(node, content, inherited, annotations);
    } else if (node.name === 'mrk') {
      collectMarked(node, content, inherited, annotations);
    } else if (node.name === 'sm') {
      annotate(node, annotations);
    } else if (node.name === 'em') {
      endAnnotation(attribute(node, 'startRef'), annotations);
    } else {
      const text = readingOf(node);
      if (text) content.pieces.push({ text: standIn(text, node.start, node.end), frozen });
      descendants(node, /^sub$/, content.subFlows);
    }
  }
}

export function textOf({ name, raw, start }: Characters) {
  return name === '#text' && raw.includes('&') ? decodeEntities(verbatim(raw, start)) : verbatim(raw, start);
}

function collectMarked(mark: Element, content: Content, inherited: boolean, annotations: Annotations): void {
  const type = attribute(mark, 'mtype');
  if (type === 'x-sdl-deleted' || type === 'x-sdl-feedback-deleted' || attribute(mark, 'tctype') === 'del') {
    collect(mark, { ...content, pieces: content.deleted, marks: [], subFlows: [] }, false, []);
    return;
  }
  const first = content.pieces.length;
  const isAnnotated = annotate(mark, annotations);
  collect(mark, content, inherited, annotations);
  if (isAnnotated) endAnnotation(attribute(mark, 'id'), annotations);
  if (type !== 'seg') return;
  content.marks.push({ id: attribute(mark, 'mid') ?? '', start: mark.start, pieces: content.pieces.slice(first) });
}

function annotate(mark: Element, annotations: Annotations): boolean {
  const translate = attribute(mark, 'mtype') === 'protected' ? 'no' : attribute(mark, 'translate');
  if (translate) annotations.push({ id: attribute(mark, 'id'), frozen: translate === 'no' });
  return Boolean(translate);
}

function endAnnotation(id: string | undefined, annotations: Annotations): void {
  const index = annotations.findLastIndex((it) => it.id === id);
  if (index >= 0) annotations.splice(index, 1);
}

const PAIRED = /^(?:[be]pt|[be]x|[se]c|it)$/;
const BREAK_TYPE = /^(?:xlf:)?(?:lb|pb|cb|x-br|x-tab|LINE_BREAK)$/;
/** Angular writes the two ends of an element as placeholders, and names them so. */
const ANGULAR_END = /^(?:START|CLOSE)_/;

/** Half of a pair only formats the words beside it. Any other code may stand for a word, or for white space. */
export function readingOf(code: Element): string {
  if (code.name === 'cp') {
    const point = Number(`0x${attribute(code, 'hex')}`);
    return point >= 0x20 && point <= 0x10ffff ? String.fromCodePoint(point) : PLACEHOLDER;
  }
  if (BREAK_TYPE.test(attribute(code, 'ctype') ?? attribute(code, 'subType') ?? attribute(code, 'type') ?? '')) {
    return BREAK;
  }
  const native = code.children.map((node) => (isElement(node) ? '' : textOf(node).text)).join('');
  const reading = readingOfCode(native || (attribute(code, 'equiv-text') ?? attribute(code, 'disp') ?? ''));
  return reading ?? (PAIRED.test(code.name) || ANGULAR_END.test(attribute(code, 'id') ?? '') ? '' : PLACEHOLDER);
}
