// Turns a translation's lemmas into forms.

import { hashPair, hashText } from '../../collections/hash.ts';
import type { Counts } from '../../collections/tally.ts';
import type { Inflection, Inflector } from '../../grammar/inflector.ts';
import type { PartOfSpeech, Tag } from '../../grammar/taggedText.ts';
import type { NodeFeatures } from './node.ts';

const VERBAL = ['VerbForm', 'Mood', 'Tense', 'Person', 'Number', 'Gender'];
const INFLECTED: Partial<Record<string, readonly string[]>> = {
  VERB: VERBAL,
  AUX: VERBAL,
  NOUN: ['Number'],
  ADJ: ['Gender', 'Number'],
};
const MOST_FORMS = 2;
/** A rival form must be at least this common beside the commonest. */
const LEAST_SHARE = 0.1;
const MOST_REMEMBERED = 50_000;

// The keys under which the target corpus's words are counted.
export const lemmaKey = (lemma: number, pos = ''): number => hashPair(lemma, hashText(pos));
export const formKey = (form: string, { VerbForm, Tense }: Tag['features']): number =>
  hashText(`${form} ${VerbForm} ${VerbForm === 'Fin' && Tense}`);

/** Gives the likeliest forms of a lemma; the lemma itself where it is not inflected. */
export function formFinder(inflector: Inflector, words: Counts) {
  const known = new Map<string, string[]>();

  function find(lemma: string, partsOfSpeech: readonly string[], wanted: NodeFeatures, ending = ''): string[] {
    const formsWith = (features: NodeFeatures) =>
      partsOfSpeech
        .flatMap((pos) => (INFLECTED[pos] ? inflector.forms(lemma, pos as PartOfSpeech, features) : []))
        .filter(
          ({ form, tag }) => form.endsWith(ending) && !form.includes("'") && tag.features.VerbForm === wanted.VerbForm,
        );
    let all = formsWith(wanted);
    // The treebanks lack some persons of a verb, such as the plural "you were".
    const isSure = ({ evidence }: Inflection) => evidence !== 'guessed';
    if (wanted.Person && !all.some(isSure))
      all = [...formsWith({ ...wanted, Number: undefined }).filter(isSure), ...all];
    const counted = all.map(({ form, tag }) => ({ form, count: words.get(formKey(form, tag.features)) }));
    const most = Math.max(...counted.map(({ count }) => count));
    const common = counted.filter(({ count }) => count > 0 && count >= LEAST_SHARE * most).map(({ form }) => form);
    return common.length > 0 ? [...new Set(common)].slice(0, MOST_FORMS) : [all.at(0)?.form ?? lemma];
  }

  return (lemma: string, partsOfSpeech: readonly string[], features: NodeFeatures): string[] => {
    const names = (INFLECTED[partsOfSpeech[0]] ?? []).filter((name) => features[name]);
    if (names.length === 0 && !features.Ending) return [lemma];
    const wanted = Object.fromEntries(names.map((name) => [name, features[name]]));
    const key = JSON.stringify([lemma, partsOfSpeech, wanted, features.Ending]);
    if (known.size > MOST_REMEMBERED) known.clear();
    const forms = known.get(key) ?? find(lemma, partsOfSpeech, wanted, features.Ending);
    known.set(key, forms);
    return forms;
  };
}
