// Generation works on full forms, which are then contracted where the target corpus mostly contracts them.
import type { Inflector } from '../../grammar/inflector.ts';
import type { TaggedText } from '../../grammar/taggedText.ts';
import type { Tagger } from '../../grammar/tagger.ts';
import { isWordlike } from '../orthography.ts';
import { Votes } from '../votes.ts';

/** A full form is never wrong, so it counts for more. */
const WEIGHT_OF_FULL_FORMS = 2;

/** Two full forms, and whether a word follows them: "it is" is not contracted at the end of a clause. */
const keyOf = (forms: readonly string[], at: number): string =>
  `${forms[at]} ${forms[at + 1]}${isWordlike(forms[at + 2] ?? '.') ? ' +' : ''}`;

const isGlued = ({ starts, ends, words }: TaggedText, token: number): boolean =>
  token >= 0 && ends[token] === starts[token + 1] && words[token].isWord && words[token + 1].isWord;

export function contractionLearner(tagger: Tagger, inflector: Inflector) {
  const known = new Map<string, string>();
  const votes = new Votes();
  const contractedUses = new Map<string, number>();

  function fullForm({ words, lemmas, tags }: TaggedText, token: number): string {
    const { form } = words[token];
    const lemma = lemmas[token].text.toLowerCase();
    const key = `${form} ${lemma} ${tags[token]}`;
    let full = known.get(key);
    if (full) return full;
    const { pos, features } = tagger.tags[tags[token]];
    const forms = inflector.forms(lemma, pos, features).filter(({ evidence }) => evidence === 'listed');
    const isShort = form.includes("'") || (pos === 'AUX' && form.length < lemma.length && forms[0]?.form === lemma);
    full = (isShort && forms.find((it) => !it.form.includes("'") && it.form.length >= form.length)?.form) || form;
    known.set(key, full);
    return full;
  }

  return {
    /** Gives the sentence's forms written out: "ca" and "n't" are "can" and "not". */
    expand(sentence: TaggedText): string[] {
      const written = sentence.words.map(({ form }) => form);
      const forms = written.map((form, token) =>
        isGlued(sentence, token) || isGlued(sentence, token - 1) ? fullForm(sentence, token) : form,
      );
      for (let at = 0; at + 1 < forms.length; at++) {
        if (!isGlued(sentence, at) || (forms[at] === written[at] && forms[at + 1] === written[at + 1])) continue;
        const key = keyOf(forms, at);
        votes.add(key, `${written[at]} ${written[at + 1]}`, 1);
        contractedUses.set(key, (contractedUses.get(key) ?? 0) + 1);
      }
      return forms;
    },

    /** Takes all that `expand` gave. */
    finish(sentences: readonly (readonly string[])[]): [string, string][] {
      for (const [key, uses] of contractedUses) votes.add(key, '', WEIGHT_OF_FULL_FORMS * (1 - uses));
      for (const forms of sentences) {
        for (let at = 0; at + 1 < forms.length; at++) {
          const key = keyOf(forms, at);
          if (contractedUses.has(key)) votes.add(key, '', WEIGHT_OF_FULL_FORMS);
        }
      }
      return votes.winners(() => '');
    },
  };
}

export function contracted(forms: readonly string[], contractions: ReadonlyMap<string, string>): string[] {
  const result = [...forms];
  // From the end, so that "he is not" has one contraction.
  for (let at = forms.length - 2; at >= 0; at--) {
    const short = contractions.get(keyOf(forms, at));
    if (short) result.splice(at--, 2, ...short.split(' '));
  }
  return result;
}
