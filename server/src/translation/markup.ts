// Carries a message's placeholders, breaks and tags into its draft.
import type { MarkedProse, Tag } from '../formats/drafting/prose.ts';
import { type Filling, written } from '../formats/drafting/slot.ts';
import { BREAK } from '../formats/prose.ts';
import { PLACEHOLDER } from '../text/placeholder.ts';
import type { Span } from '../text/span.ts';
import type { Rendering } from './rendering.ts';

/** Such a placeholder takes the next argument, so it may not change places with another. */
const UNNUMBERED = /^(?:%[-+#\d.]*(?:ll?|[hz])?[a-zA-Z@]|\{(?:[:!][^{}]*)?\})$/;

/** The places in the prose of the draft's placeholders, in the draft's order. */
const placeholdersOf = ({ text, tokens }: Rendering): number[] =>
  tokens.filter(({ start }) => text[start] === PLACEHOLDER).map(({ sources }) => sources[0].start);

const unnumberedAmong = (places: readonly number[], { standIns }: MarkedProse): number[] =>
  places.filter((place) => UNNUMBERED.test(written(standIns.get(place) ?? [])));

export const keepsArgumentOrder = (draft: Rendering, prose: MarkedProse): boolean =>
  unnumberedAmong(placeholdersOf(draft), prose).every((place, i, all) => i === 0 || all[i - 1] < place);

export function withMarkup(draft: Rendering, prose: MarkedProse): Filling {
  const placeholders = placeholdersOf(draft);
  const unnumbered = new Set(unnumberedAmong(placeholders, prose));
  const inOrder = [...unnumbered].sort((a, b) => b - a);
  const pending = {
    [PLACEHOLDER]: placeholders.map((place) => (unnumbered.has(place) ? (inOrder.pop() ?? place) : place)).reverse(),
    [BREAK]: breaksIn(prose.text).reverse(),
  };
  const tags = placeTags(prose, draft).reverse();
  const filling: Filling[number][] = [];
  for (let at = 0; at <= draft.text.length; at++) {
    while (tags.at(-1)?.at === at) filling.push(...(tags.pop()?.raw ?? []));
    const character = draft.text.charAt(at);
    if (character === PLACEHOLDER || character === BREAK) {
      filling.push(...(prose.standIns.get(pending[character].pop() ?? -1) ?? []));
    } else if (character === "'" && /^\p{L}'\uFFFC/u.test(draft.text.slice(at - 1, at + 2))) {
      // In ICU messages, a straight apostrophe would quote the variable after it.
      filling.push('’');
    } else filling.push(prose.escapes.get(character) ?? character);
  }
  return joinedUp(filling);
}

function joinedUp(filling: Filling): Filling {
  const parts: Filling[number][] = [];
  for (const part of filling) {
    const last = parts.at(-1);
    if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
    else parts.push(part);
  }
  return parts;
}

const breaksIn = (text: string): number[] => Array.from(text.matchAll(new RegExp(BREAK, 'g')), ({ index }) => index);

/** A pair of tags with the pairs inside it, or a tag on its own. */
interface Wrapper {
  readonly open: Tag;
  close?: Tag;
  readonly inner: Wrapper[];
}

function nest(tags: readonly Tag[]): Wrapper[] {
  const top: Wrapper[] = [];
  const open: Wrapper[] = [];
  for (const tag of tags) {
    const depth =
      tag.role === 'closes' ? open.findLastIndex((it) => it.open.isStrict || it.open.family === tag.family) : -1;
    if (open[depth]?.open.family === tag.family) open.splice(depth)[0].close = tag;
    else {
      const wrapper = { open: tag, inner: [] };
      (open.at(-1)?.inner ?? top).push(wrapper);
      if (tag.role === 'opens') open.push(wrapper);
    }
  }
  return top;
}

/** A pair goes around the translations of the words that it held. Pairs stay nested, and none passes a break. */
function placeTags(prose: MarkedProse, draft: Rendering): Tag[] {
  if (prose.tags.length === 0) return [];
  const [sourceBreaks, targetBreaks] = [breaksIn(prose.text), breaksIn(draft.text)];
  const links = draft.tokens.flatMap((target) => target.sources.map((source) => ({ source, target })));

  /** The stretches between breaks, on both sides, in which a place in the prose lies. */
  function partsAt(at: number) {
    const part = sourceBreaks.filter((place) => place < at).length;
    const between = (breaks: number[], { length }: string) => ({
      start: (breaks[part - 1] ?? -1) + 1,
      end: breaks[part] ?? length,
    });
    return { source: between(sourceBreaks, prose.text), target: between(targetBreaks, draft.text) };
  }
  const targetsOf = (start: number, end: number) =>
    links.filter(({ source }) => source.start < end && start < source.end).map(({ target }) => target);

  /** Where a place that has only spaces between it and a break or an end comes to lie. */
  function atEdge(at: number): number | undefined {
    const { source, target } = partsAt(at);
    if (!prose.text.slice(source.start, at).trim()) return Math.min(target.end, target.start + at - source.start);
    return prose.text.slice(at, source.end).trim() ? undefined : Math.max(target.start, target.end - (source.end - at));
  }

  function spanOf({ open, close, inner }: Wrapper): Span {
    // What is never closed runs to the end.
    const [from, to] = [open.at, close?.at ?? (inner.length > 0 ? prose.text.length : open.at)];
    const [first, last] = [partsAt(from), partsAt(to)];
    const [atStart, atEnd] = [atEdge(from), atEdge(to)];
    if (atStart !== undefined && atEnd !== undefined) return { start: atStart, end: atEnd };
    const opening = from < to ? targetsOf(from, Math.min(to, first.source.end)) : [];
    if (first.source.start !== last.source.start) {
      const closing = targetsOf(last.source.start, to);
      return {
        start: atStart ?? Math.min(first.target.end, ...opening.map(({ start }) => start)),
        end: atEnd ?? Math.max(last.target.start, ...closing.map(({ end }) => end)),
      };
    }
    if (opening.length > 0) return { start: opening[0].start, end: opening[opening.length - 1].end };
    const [next] = links
      .filter(({ source }) => source.start >= from && source.end <= first.source.end)
      .sort((a, b) => a.source.start - b.source.start);
    const at = atStart ?? next?.target.start ?? first.target.end;
    return { start: at, end: at };
  }

  function place(wrappers: readonly Wrapper[], within: Span): Tag[] {
    const spans = wrappers.map((wrapper) => ({ wrapper, ...spanOf(wrapper) }));
    // A half whose partner is elsewhere must not change places with its neighbours.
    if (wrappers.every(({ open, close }) => close || open.role === 'alone')) spans.sort((a, b) => a.start - b.start);
    let reached = within.start;
    return spans.flatMap(({ wrapper: { open, close, inner }, ...wanted }) => {
      const start = Math.min(within.end, Math.max(reached, wanted.start));
      const end = Math.min(within.end, Math.max(start, wanted.end));
      reached = end;
      return [{ ...open, at: start }, ...place(inner, { start, end }), ...(close ? [{ ...close, at: end }] : [])];
    });
  }
  return place(nest(prose.tags), { start: 0, end: draft.text.length });
}
