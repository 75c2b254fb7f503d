import { createMatcher, createTokenTest } from '../../cues/patterns/matcher.ts';
import { type Pattern, parsePattern, type WordClasses } from '../../cues/patterns/pattern.ts';
import type { Tag } from '../../grammar/taggedText.ts';
import type { TokenRange } from '../../grammar/tokenRange.ts';
import { isVerb, type Place, writtenAt } from '../place.ts';
import type { Agreer } from './agreement.ts';

/** By pattern, what may stand for its marked words, the best first. The notation is described in docs/calques.md. */
export type Rewrites = Readonly<Record<string, readonly string[]>>;

/** Words to put in a place. */
export interface Proposal {
  readonly place: Place;
  readonly words: readonly string[];
}

/** Every rewrite of words that overlap a place, in the order of their lists. */
export type Rewriter = (place: Place) => (Proposal & { readonly rank: number })[];

export interface Grammar {
  readonly classes: WordClasses;
  readonly tags: readonly Tag[];
  readonly agree: Agreer;
}

/** Words that one of the `exceptions` marks are left alone. */
export function createRewriter(
  rewrites: Rewrites,
  { classes, tags, agree }: Grammar,
  exceptions: readonly string[] = [],
): Rewriter {
  const patterns = [...Object.keys(rewrites), ...exceptions].map((source) => parsePattern(source, classes));
  const templates = Object.values(rewrites);
  const match = createMatcher(patterns, tags);

  /** The tokens that each marked element took. */
  function slotsOf({ elements, firstMarked, lastMarked }: Pattern, { tagged, from, to }: Place): TokenRange[] {
    const marked = elements.slice(firstMarked, lastMarked + 1);
    let spare = to - from - marked.filter(({ least }) => least > 0).length;
    let token = from;
    return marked.map((element) => {
      const start = token;
      const fits = () => createTokenTest(element, tags)(tagged, { from, to }, token);
      for (token += element.least; spare > 0 && token - start < element.most && fits(); spare--) token++;
      return { from: start, to: token };
    });
  }

  function wordsOf(part: string, pattern: Pattern, place: Place): (string | undefined)[] {
    const { tagged } = place;
    const [, lemma] = /^\[(.+)\]$/.exec(part) ?? [];
    const [, slot] = /^\$(\d)$/.exec(lemma ?? part) ?? [];
    if (!lemma && !slot && !part.includes('|')) return [part];
    const slots = slotsOf(pattern, place);
    const copied = slots[Number(slot) - 1];
    if (slot && !copied) return [undefined];
    if (lemma) {
      const verb = place.tags.findIndex((tag, token) => token >= place.from && token < place.to && isVerb(tag));
      return [verb < 0 ? undefined : agree({ ...place, from: verb }, copied ? tagged.lemmas[copied.from].text : lemma)];
    }
    if (copied) {
      // The first word's capital may be only that of its sentence.
      const copy = (token: number) =>
        token === 0 && tagged.words[0].form !== 'i' ? tagged.words[0].form : writtenAt(tagged, token);
      return Array.from({ length: copied.to - copied.from }, (_, i) => copy(copied.from + i));
    }
    const choices = part.split('|');
    const twin = slots.findIndex((_, i) => pattern.elements[pattern.firstMarked + i].atoms.length === choices.length);
    const atoms = pattern.elements[pattern.firstMarked + twin]?.atoms ?? [];
    const choice =
      twin < 0 ? undefined : choices[atoms.findIndex(({ form }) => form === tagged.words[slots[twin].from]?.form)];
    return [choice === '-' ? undefined : choice];
  }

  return (around) => {
    const matches = match(around.tagged, { from: 0, to: around.tagged.length });
    const spared = matches.filter(({ pattern }) => pattern >= templates.length);
    return matches
      .filter((found) => meet(found, around) && !spared.some((exception) => meet(exception, found)))
      .flatMap(({ pattern, from, to }) => {
        const place = { ...around, from, to };
        return templates[pattern].flatMap((template, rank) => {
          const words = partsOf(template).flatMap((part) => wordsOf(part, patterns[pattern], place));
          return words.every((word) => word !== undefined) ? { place, words, rank } : [];
        });
      });
  };
}

const meet = (a: TokenRange, b: TokenRange): boolean => a.from < b.to && b.from < a.to;

/** A comma is a part of its own. */
export const partsOf = (template: string): string[] => template.replaceAll('’', "'").match(/[^\s,]+|,/g) ?? [];

/** Words as a title or a hover shows them. */
export const shown = (words: readonly string[]): string =>
  words.join(' ').replace(/(?<=\p{L}{1,6}(?<!po)') | (?=,)/gu, '');
