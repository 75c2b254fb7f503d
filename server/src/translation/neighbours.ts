// An engine chooses each word for itself, and may so put "de" before "le" or "a" before "apple". This mends such seams.

import { partitionPoint } from '../collections/partitionPoint.ts';
import type { Tag } from '../grammar/taggedText.ts';
import type { Tagger } from '../grammar/tagger.ts';
import type { Joiner } from '../suggestions/rewriting/joining.ts';
import type { Word } from './rendering.ts';

/** `spell` gives a word as it will be written, for the sound of "FBI" is not that of its first letter. */
export type Mender = (words: readonly Word[], spell: (word: Word) => string) => readonly Word[];

export function createMender({ split, mended }: Joiner, tagger: Tagger): Mender {
  /** From the end, as each word depends on the final form of the next. */
  function mend(words: readonly Word[], spellings: readonly string[], tags?: readonly Tag[]): Word[] {
    const result: Word[] = [];
    let next: { text: string; pos?: string } = { text: '' };
    for (let at = words.length - 1; at >= 0; at--) {
      const { form, sources } = words[at];
      const pos = tags && partOfSpeech(tags, at);
      // A contraction comes apart before an elided article: "du" and "étudiant" give "de l'étudiant".
      const parts = !pos || pos === 'ADP' || pos === 'DET' ? split(form) : [form];
      const pieces = parts.map((text, i) => ({ text, pos: parts.length > 1 ? ['ADP', 'DET'][i] : pos }));
      const forms = (/^\p{L}/u.test(next.text) && mended([...pieces, next])) || [form, next.text];
      const absorbed = forms.at(-1) === next.text ? undefined : result.shift();
      const all = [...sources, ...(absorbed?.sources ?? [])];
      result.unshift(...(absorbed ? forms : forms.slice(0, -1)).map((form) => ({ form, sources: all })));
      next = { text: result[0].form === form ? spellings[at] : result[0].form, pos: pieces[0].pos };
    }
    return result;
  }

  function tagsOf(spellings: readonly string[]): Tag[] {
    const { starts, tags } = tagger.tagSentence(spellings.join(' '));
    let end = -1;
    return spellings.map(({ length }) => {
      const start = end + 1;
      end = start + length;
      return tagger.tags[tags[Math.max(0, partitionPoint(starts.length, (i) => starts[i] <= start) - 1)]];
    });
  }

  return (words, spell) => {
    const spellings = words.map(spell);
    const isSound = mend(words, spellings).every(({ form }, at) => form === words[at]?.form);
    return isSound ? words : mend(words, spellings, tagsOf(spellings));
  };
}

/** The tagger has seen only correct text, where "le" after "de" is always a pronoun. So the next word has a say. */
function partOfSpeech(tags: readonly Tag[], at: number): string {
  const next = tags.at(at + 1);
  const isNominal = next && ['NOUN', 'PROPN', 'ADJ', 'NUM'].includes(next.pos);
  return tags[at].pos === 'PRON' && tags[at - 1]?.pos === 'ADP' && isNominal ? 'DET' : tags[at].pos;
}
