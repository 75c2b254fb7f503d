import { type MappedText, sliceMapped } from '../../text/mappedText.ts';
import { hasWords, joinPieces, type Piece } from '../prose.ts';
import type { Segment, SkipReason } from '../segment.ts';
import { declaredLanguage, segmentsOf } from '../translation.ts';
import { attribute, child, descendants, type Element } from '../xml/element.ts';
import { type Annotations, type Content, contentOf } from '../xml/inline.ts';
import { type Dialect, xmlReader } from '../xml/xmlReader.ts';

export interface Scope {
  readonly sourceLang: string | undefined;
  readonly targetLang: string | undefined;
  readonly frozen: boolean;
  readonly keepsSpacing: boolean;
}

/** What the segments of one source and target have in common. */
interface Facts extends Omit<Scope, 'frozen'> {
  readonly id: string;
  readonly start: number;
  readonly skipped: SkipReason | undefined;
  readonly unaligned: 'fuzzy' | undefined;
  readonly alternative?: true;
  readonly standing: 'approved' | undefined;
}

const APPROVED_STATE = /^(?:signed-off|final|reviewed|Approved\w+|Reviewer1Confirmed|Proofread)$/;
const NO_CONTENT: Content = { pieces: [], marks: [], deleted: [], subFlows: [] };
/** Business Central's tools write a unit's status before its text. */
const STATUS_IN_TEXT = /^\s*\[NAB: [A-Z ]+\]/;

/** XLIFF 1.0 to 2.2, with the additions of Trados, memoQ and Phrase. */
export const XLIFF: Dialect<Scope> = {
  roots: ['xliff'],
  units: ['trans-unit', 'unit'],
  start: () => ({ sourceLang: undefined, targetLang: undefined, frozen: false, keepsSpacing: false }),
  enter,
  segments(unit, outer) {
    const scope = enter(outer, unit);
    const segments = unit.name === 'unit' ? readUnit(unit, scope) : readTransUnit(unit, scope);
    return addCandidates(unit, scope, segments);
  },
};

export const xliff = xmlReader(XLIFF);

function enter(scope: Scope, element: Element): Scope {
  const translate = attribute(element, 'translate');
  const space = attribute(element, 'xml:space');
  const language = (version1: string, version2: string) =>
    declaredLanguage(attribute(element, version1) ?? attribute(element, version2));
  return {
    sourceLang: language('source-language', 'srcLang') ?? scope.sourceLang,
    targetLang: language('target-language', 'trgLang') ?? scope.targetLang,
    frozen: translate ? translate === 'no' : scope.frozen,
    keepsSpacing: space ? space === 'preserve' : scope.keepsSpacing,
  };
}

/** XLIFF 1: `mrk` elements may cut the unit into segments. */
function readTransUnit(unit: Element, scope: Scope): Segment[] {
  const sourceElement = child(unit, 'source');
  const targetElement = child(unit, 'target');
  const facts = factsOf(attribute(unit, 'id') ?? '', unit, sourceElement, targetElement, scope);
  const segmented = child(unit, 'seg-source') ?? sourceElement;
  const source = segmented ? contentOf(segmented, scope.frozen) : NO_CONTENT;
  const target = targetElement ? contentOf(targetElement, scope.frozen) : NO_CONTENT;
  const tradosSegments = target.marks.length > 0 ? descendants(unit, /:seg$/) : [];
  const locked = lockedAmong(tradosSegments);
  const approved = new Set(tradosSegments.filter(isApproved).map((it) => attribute(it, 'id')));

  // Trados leaves a segment empty until it is translated; elsewhere its text may have joined the next.
  const sources = pairMarks(source, target, tradosSegments.length > 0);
  const segments = sources
    ? target.marks.flatMap(({ id, start, pieces }, i) => {
        if (target.marks.length > 1 && !holdsWords(pieces) && !holdsWords(sources[i])) return [];
        const tradosId = id.replaceAll('_x0020_', ' ');
        const skipped = locked.has(tradosId) ? 'locked' : facts.skipped;
        const standing = approved.has(tradosId) ? 'approved' : facts.standing;
        const name = tradosSegments.length > 0 ? id : partId(facts.id, id, target.marks.length);
        return pair({ ...facts, id: name, start, skipped, standing }, sources[i], pieces);
      })
    : [];
  const whole: Facts = approved.size > 0 ? { ...facts, standing: 'approved' } : facts;
  if (segments.length === 0) segments.push(...pair(whole, source.pieces, target.pieces, scope.frozen));
  return addAsides(whole, source, target, segments);
}

/** The source of each of the target's marks; undefined where the unit is better read as a whole. */
function pairMarks(source: Content, target: Content, allowsEmpty: boolean) {
  if (target.marks.length === 0 || source.marks.length !== target.marks.length) return undefined;
  const marked = new Set(target.marks.flatMap((mark) => mark.pieces));
  if (holdsWords(target.pieces.filter((piece) => !marked.has(piece)))) return undefined;
  const byId = new Map(source.marks.map((mark) => [mark.id, mark.pieces]));
  const sources = [];
  for (const { id, pieces } of target.marks) {
    const twin = byId.get(id);
    if (!twin || (!allowsEmpty && holdsWords(twin) && !holdsWords(pieces))) return undefined;
    sources.push(twin);
  }
  return byId.size === sources.length ? sources : undefined;
}

/** XLIFF 2: targets are read in their own order, since annotations run from one into the next. */
function readUnit(unit: Element, scope: Scope): Segment[] {
  const id = attribute(unit, 'id') ?? '';
  const sourceAnnotations: Annotations = [];
  const targetAnnotations: Annotations = [];
  const parts = descendants(unit, /^(?:segment|ignorable)$/).map((part, i) => {
    const [sourceElement, targetElement] = [child(part, 'source'), child(part, 'target')];
    const source = sourceElement ? contentOf(sourceElement, scope.frozen, sourceAnnotations) : NO_CONTENT;
    const order = Number(targetElement && attribute(targetElement, 'order')) || i + 1;
    return { part, sourceElement, targetElement, source, order, name: attribute(part, 'id') ?? `${i + 1}` };
  });
  const count = parts.filter(({ part }) => part.name === 'segment').length;
  if (count === 0) return pair(factsOf(id, unit, undefined, undefined, scope), [], [], scope.frozen);
  const segments: Segment[] = [];
  for (const { part, sourceElement, targetElement, source, name } of parts.sort((a, b) => a.order - b.order)) {
    const target = targetElement ? contentOf(targetElement, scope.frozen, targetAnnotations) : NO_CONTENT;
    if (part.name === 'ignorable') continue;
    const facts = factsOf(partId(id, name, count), part, sourceElement, targetElement, scope);
    const skipped = isLocked(unit) ? 'locked' : facts.skipped;
    const alternative = (segments.length > 0 && attribute(part, 'case') !== undefined) || undefined;
    segments.push(...pair({ ...facts, skipped, alternative }, source.pieces, target.pieces, scope.frozen));
  }
  return segments;
}

function factsOf(
  id: string,
  holder: Element,
  source: Element | undefined,
  target: Element | undefined,
  scope: Scope,
): Facts {
  const space = target && attribute(target, 'xml:space');
  return {
    id,
    start: (target ?? holder).start,
    sourceLang: declaredLanguage(source && attribute(source, 'xml:lang')) ?? scope.sourceLang,
    targetLang: declaredLanguage(target && attribute(target, 'xml:lang')) ?? scope.targetLang,
    keepsSpacing: space ? space === 'preserve' : scope.keepsSpacing,
    skipped: isLocked(holder) ? 'locked' : undefined,
    unaligned: target && isFuzzy(target, holder) ? 'fuzzy' : undefined,
    standing: isApproved(holder) || (target && isApproved(target)) ? 'approved' : undefined,
  };
}

function pair(facts: Facts, source: readonly Piece[], target: readonly Piece[], isFrozen = false): Segment[] {
  const { text, frozen } = joinPieces(target, facts.start);
  return segmentsOf({
    id: facts.id,
    source: joinPieces(source, facts.start).text,
    target: withoutStatus(text),
    sourceLang: facts.sourceLang,
    targetLang: facts.targetLang,
    keepsSpacing: facts.keepsSpacing,
    skipped: frozen || (isFrozen && target.length === 0) ? 'marked as not to translate' : facts.skipped,
    unaligned: facts.unaligned,
    alternative: facts.alternative,
    standing: facts.standing,
  });
}

function addAsides(facts: Facts, source: Content, target: Content, segments: Segment[]): Segment[] {
  const frozen = segments[0].skipped === 'marked as not to translate';
  target.subFlows.forEach((flow, i) => {
    const twin = source.subFlows.length === target.subFlows.length ? contentOf(source.subFlows[i], frozen) : NO_CONTENT;
    const id = facts.id && `${facts.id}/sub${i + 1}`;
    segments.push(...pair({ ...facts, id, start: flow.start }, twin.pieces, contentOf(flow, frozen).pieces));
  });
  if (holdsWords(target.deleted)) segments.push(...pair({ ...facts, skipped: 'deleted revision' }, [], target.deleted));
  return segments;
}

function addCandidates(unit: Element, scope: Scope, segments: Segment[]): Segment[] {
  for (const candidate of descendants(unit, /^alt-trans$|:match$/)) {
    const target = child(candidate, 'target');
    const { pieces } = target ? contentOf(target, false) : NO_CONTENT;
    if (!holdsWords(pieces)) continue;
    const facts = factsOf(attribute(unit, 'id') ?? '', candidate, undefined, target, scope);
    segments.push(...pair({ ...facts, skipped: 'match candidate' }, [], pieces));
  }
  return segments;
}

const partId = (unit: string, part: string, parts: number) => (unit && parts > 1 ? `${unit}/${part}` : unit);

const holdsWords = (pieces: readonly Piece[]) => pieces.some((piece) => hasWords(piece.text));

export const lockedAmong = (tradosSegments: readonly Element[]) =>
  new Set(tradosSegments.filter(isLocked).map((it) => attribute(it, 'id')));

export const isLocked = (element: Element) => /^(?:true|locked|yes|1)$/.test(attribute(element, 'locked') ?? '');

/** By XLIFF itself, or as Trados and memoQ record it. */
const isApproved = (element: Element): boolean =>
  attribute(element, 'approved') === 'yes' ||
  APPROVED_STATE.test(attribute(element, 'state') ?? attribute(element, 'conf') ?? attribute(element, 'status') ?? '');

/** A machine's draft is no more evidence than a fuzzy match. XLIFF 2 keeps the state on the target's holder. */
function isFuzzy(target: Element, holder: Element): boolean {
  const state = attribute(target, 'state') ?? '';
  if (attribute(holder, 'subState')?.endsWith(':mt-suggestion')) return attribute(holder, 'state') === 'initial';
  if (state === 'needs-adaptation' || state === 'needs-translation') return true;
  const qualifier = attribute(target, 'state-qualifier');
  return (
    (qualifier === 'fuzzy-match' || qualifier === 'mt-suggestion') && !/^(?:translated|final|signed-off)$/.test(state)
  );
}

function withoutStatus(target: MappedText): MappedText {
  const status = STATUS_IN_TEXT.exec(target.text);
  return status ? sliceMapped(target, status[0].length, target.text.length) : target;
}
