import { hashText } from '../../collections/hash.ts';
import { createTokenTest } from '../../cues/patterns/matcher.ts';
import { parsePattern } from '../../cues/patterns/pattern.ts';
import type { TaggedText } from '../../grammar/taggedText.ts';
import { isWordForm } from '../../text/typography.ts';
import type { Types } from './corpus.ts';

/** By type, whether it fits one of the items and none of those after a `!`. Items are written as in calque patterns. */
export function membersOf({ forms, lemmas, tagOf, tags }: Types, items: readonly string[]): Uint8Array {
  // The matcher is shown the vocabulary as if it were a sentence.
  const vocabulary = {
    words: forms.map((form) => ({ form, hash: hashText(form), isWord: isWordForm(form) })),
    lemmas: lemmas.map((text) => ({ text, hash: hashText(text) })),
    tags: tagOf,
  } as Partial<TaggedText> as TaggedText;
  const all = { from: 0, to: forms.length };
  const members = new Uint8Array(forms.length);
  const excludes = (item: string) => /^!./.test(item);
  for (const item of items.toSorted((a, b) => Number(excludes(a)) - Number(excludes(b)))) {
    const fits = createTokenTest(parsePattern(excludes(item) ? item.slice(1) : item).elements[0], tags);
    for (let type = 0; type < forms.length; type++) if (fits(vocabulary, all, type)) members[type] = +!excludes(item);
  }
  return members;
}

export function typeFrequencies(tokens: Int32Array, { forms }: Types): Int32Array {
  const frequencies = new Int32Array(forms.length);
  for (let i = 0; i < tokens.length; i++) frequencies[tokens[i]]++;
  return frequencies;
}
