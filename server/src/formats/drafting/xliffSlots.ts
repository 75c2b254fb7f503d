import { PLACEHOLDER } from '../../text/placeholder.ts';
import type { Edit, Span } from '../../text/span.ts';
import { BREAK } from '../prose.ts';
import type { Reader } from '../reader.ts';
import { isLocked, lockedAmong, type Scope, XLIFF } from '../readers/xliff.ts';
import { escapedText } from '../writers/xml.ts';
import { attribute, type Characters, child, descendants, type Element, isElement } from '../xml/element.ts';
import { readingOf, textOf } from '../xml/inline.ts';
import { xmlReader } from '../xml/xmlReader.ts';
import { type Code, type Filling, lineStartBefore, type Message, type Slot, written } from './slot.ts';

const VERSION_1_MARKS = { state: 'needs-review-translation', 'state-qualifier': 'mt-suggestion' };
const VERSION_2_MARKS = { state: 'initial', subState: 'translationese:mt-suggestion' };
const TRADOS_MARKS = { conf: 'Draft', origin: 'mt' };

/** A reader that keeps the states of XLIFF's own, and hands over slots in place of segments. */
export const xliffSlotReader = (text: string, found: (slot: Slot) => void): Reader =>
  xmlReader<Scope>({
    ...XLIFF,
    segments(unit, outer) {
      const scope = XLIFF.enter(outer, unit);
      if (scope.frozen || isLocked(unit)) return [];
      const holders = unit.name === 'unit' ? descendants(unit, /^segment$/) : [unit];
      for (const holder of holders) {
        const slot = slotOf(text, holder, scope);
        if (slot) found(holders.length === 1 ? { ...slot, start: unit.start, end: unit.end } : slot);
      }
      return [];
    },
  });

function slotOf(text: string, holder: Element, scope: Scope): Slot | undefined {
  const source = child(holder, 'seg-source') ?? child(holder, 'source');
  const target = child(holder, 'target');
  const state = attribute(holder, 'state') ?? (target && attribute(target, 'state'));
  if (!source || isLocked(holder) || attribute(holder, 'translate') === 'no') return undefined;
  const parts = partsOf(holder, source, target);
  // An empty target that was signed off is meant to be empty.
  const empty = /^(?:final|signed-off)$/.test(state ?? '') ? [] : parts.filter(({ to }) => !to || isBlank(to));
  const chosen = empty.length > 0 ? empty : parts;
  const keepsSpacing = scope.keepsSpacing || attribute(source, 'xml:space') === 'preserve';
  const isVersion2 = holder.name === 'segment';

  function edits(fillings: readonly Filling[]): Edit[] {
    const contents = fillings.map((filling) => written(filling, escapedText));
    const own = isVersion2 ? {} : VERSION_1_MARKS;
    const ofHolder = isVersion2 ? VERSION_2_MARKS : attribute(holder, 'approved') === 'yes' ? { approved: 'no' } : {};
    const tradosSegments = descendants(holder, /:seg$/).filter((it) =>
      chosen.some(({ from }) => markIdOf(from) === attribute(it, 'id')),
    );
    return [
      ...attributeEdits(text, holder, ofHolder),
      ...(target ? attributeEdits(text, target, own) : []),
      ...chosen.map(({ from, to }, i) =>
        to ? contentEdit(text, to, contents[i]) : newTarget(text, from, own, contents[i]),
      ),
      ...tradosSegments.flatMap((it) => attributeEdits(text, it, TRADOS_MARKS)),
    ];
  }

  const { start, end } = holder;
  const { sourceLang, targetLang } = scope;
  const messages = chosen.map(({ from }) => messageOf(text, from, keepsSpacing));
  return { start, end, sourceLang, targetLang, isEmpty: empty.length > 0, messages, edits };
}

const isSegmentMark = (element: Element) => element.name === 'mrk' && attribute(element, 'mtype') === 'seg';
const markIdOf = (mark: Element) => attribute(mark, 'mid')?.replaceAll('_x0020_', ' ');
const segmentMarksIn = (parent: Element): Element[] =>
  parent.children.filter(isElement).flatMap((node) => (isSegmentMark(node) ? node : segmentMarksIn(node)));

/** Each source with its target: the whole unit's, or those of its segments where the target has them marked. */
function partsOf(holder: Element, source: Element, target: Element | undefined): { from: Element; to?: Element }[] {
  const marks = target ? segmentMarksIn(target) : [];
  if (marks.length === 0) return [{ from: source, to: target }];
  const locked = lockedAmong(descendants(holder, /:seg$/));
  const sources = new Map(segmentMarksIn(source).map((mark) => [markIdOf(mark), mark]));
  return marks.flatMap((to) => {
    const from = sources.get(markIdOf(to));
    return from && !locked.has(markIdOf(to)) ? { from, to } : [];
  });
}

const isBlank = ({ children }: Element) => children.every((node) => !isElement(node) && !node.raw.trim());

const START_TAG = /<(?:"[^"]*"|'[^']*'|[^>"'])*>/y;

function startTagOf(text: string, { start }: Span): string {
  START_TAG.lastIndex = start;
  return START_TAG.exec(text)?.[0] ?? '';
}

const nameIn = (tag: string) => /[^<\s/>]+/.exec(tag)?.[0] ?? '';
/** An end tag may have spaces before its bracket. */
const endOf = (text: string, element: Span) => text.indexOf('>', element.end - 1) + 1;
const endTagStart = (text: string, element: Span) => text.lastIndexOf('<', element.end - 1);

function attributeEdits(text: string, element: Element, values: Record<string, string | undefined>): Edit[] {
  const tag = startTagOf(text, element);
  const edits: Edit[] = [];
  const missing = { ...values };
  let end = element.start + 1 + nameIn(tag).length;
  for (const { 0: whole, 1: name, index } of tag.matchAll(/([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g)) {
    end = element.start + index + whole.length;
    if (!Object.hasOwn(missing, name)) continue;
    edits.push({ start: element.start + index, end, text: `${name}="${values[name]}"` });
    delete missing[name];
  }
  const added = attributesOf(missing);
  return added ? [...edits, { start: end, end, text: added }] : edits;
}

const attributesOf = (values: object) =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('');

function contentEdit(text: string, element: Element, content: string): Edit {
  const tag = startTagOf(text, element);
  const start = element.start + tag.length;
  if (tag.endsWith('/>')) return { start: start - 2, end: start, text: `>${content}</${nameIn(tag)}>` };
  return { start, end: endTagStart(text, element), text: content };
}

function newTarget(text: string, source: Element, marks: object, content: string): Edit {
  const name = nameIn(startTagOf(text, source)).replace(/(?:seg-)?source$/, 'target');
  const space = attribute(source, 'xml:space') === 'preserve' ? { 'xml:space': 'preserve' } : {};
  const end = endOf(text, source);
  const element = `<${name}${attributesOf({ ...space, ...marks })}>${content}</${name}>`;
  return { start: end, end, text: lineStartBefore(text, source.start) + element };
}

/** XLIFF 2 allows no target until the root names its language. */
export function targetLanguageEdits(text: string, language: string): Edit[] {
  const root = /<(?:[\w-]+:)?xliff\s[^>]*\bsrcLang\s*=\s*["'][^"']*["']/.exec(text);
  if (!root || /\btrgLang\s*=/.test(startTagOf(text, { start: root.index, end: root.index }))) return [];
  const end = root.index + root[0].length;
  return [{ start: end, end, text: ` trgLang="${language}"` }];
}

const isFrozen = (mark: Element) => attribute(mark, 'mtype') === 'protected' || attribute(mark, 'translate') === 'no';

function messageOf(file: string, source: Element, keepsSpacing: boolean): Message {
  let text = '';
  const codes = new Map<number, Code>();
  const addCode = (start: number, end: number, reading: string) => {
    codes.set(text.length, { raw: file.slice(start, end), reading });
    text += PLACEHOLDER;
  };
  const addText = (node: Characters) => {
    const characters = textOf(node).text.replace(/\r\n?/g, '\n');
    text += keepsSpacing ? characters : characters.replace(/[ \t]*\n[ \t\n]*/g, ' ');
  };

  function addContent({ children }: Element): void {
    for (let i = 0; i < children.length; i++) {
      const node = children[i];
      if (!isElement(node)) addText(node);
      else if (node.name === 'sm' && isFrozen(node)) {
        const closes = (it: Element | Characters) =>
          isElement(it) && attribute(it, 'startRef') === attribute(node, 'id');
        i = Math.max(i, children.findIndex(closes));
        addCode(node.start, (children[i] as Element).end, PLACEHOLDER);
      } else if (node.name === 'sm' || node.name === 'em') addCode(node.start, node.end, '');
      else if (!/^(?:g|pc|mrk)$/.test(node.name)) addCode(node.start, endOf(file, node), readingOf(node));
      else if (isFrozen(node)) addCode(node.start, endOf(file, node), PLACEHOLDER);
      else if (node.children.length === 0) addCode(node.start, endOf(file, node), '');
      else {
        const reading = isSegmentMark(node) ? BREAK : '';
        addCode(node.start, node.start + startTagOf(file, node).length, reading);
        addContent(node);
        addCode(endTagStart(file, node), endOf(file, node), reading);
      }
    }
  }
  addContent(source);
  return { text, codes };
}
