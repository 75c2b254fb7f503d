import type { Inflector } from '../../grammar/inflector.ts';
import type { Tag } from '../../grammar/taggedText.ts';
import type { Tagger } from '../../grammar/tagger.ts';
import type { Fluency } from '../fluency.ts';
import { isVerb, type Place, withWords } from '../place.ts';
import { isFutureSubjunctive, type Speller } from './wordForms.ts';

/** Gives a lemma the form of the word that a place starts with; undefined where that form is in doubt. */
export type Agreer = (place: Place, lemma: string) => string | undefined;

/** A conjunction this near before a verb may ask for the subjunctive. */
const CLAUSE_TOKENS = 10;

export function createAgreer(spell: Speller, inflector: Inflector, tagger: Tagger, { likelihood }: Fluency): Agreer {
  const formOf = (lemma: string, tag: Tag) =>
    tag.features.VerbForm === 'Inf' && !tag.features.Person ? lemma : spell(lemma, tag);

  /** A made-up form may pass for real by being another word, as Spanish "vía" does for "veía". */
  function isOtherWord(word: Place, form: string, lemma: string): boolean {
    const { tagged, from } = withWords(word, [form], tagger);
    return tagged.lemmas[from].text !== lemma;
  }

  return (place, lemma) => {
    const { tagged, tags, from } = place;
    const tag = tags[from];
    const [old, oldLemma] = [tagged.words[from].form, tagged.lemmas[from].text];
    if (tag.fused.length > 0 || (isVerb(tag) && !tag.features.VerbForm)) return undefined;
    // Portuguese inflects its infinitives.
    const form = tag.features.VerbForm !== 'Inf' ? spell(lemma, tag) : oldLemma.startsWith(old) ? lemma : undefined;
    const word = { ...place, to: from + 1 };
    if (!form || (form !== lemma && isVerb(tag) && isOtherWord(word, form, lemma))) return undefined;

    // The old form may stand for several that the new word tells apart. None of those may be plausible here.
    const isRival = (reading: Tag) => {
      const other = formOf(lemma, reading);
      if (other === form) return false;
      const isLikelier = () => other !== undefined && likelihood(word, [other]) > likelihood(word, [form]);
      return isPlausible(reading, place) ?? isLikelier();
    };
    return inflector.readings(old, oldLemma, tag.pos).some(isRival) ? undefined : form;
  };
}

/** Whether a place's first word could as well have this reading; undefined where only the words around it can tell. */
function isPlausible({ features: other }: Tag, { tags, from }: Place): boolean | undefined {
  const own = tags[from].features;
  const before = tags.slice(Math.max(0, from - CLAUSE_TOKENS), from);
  if (own.VerbForm === 'Inf') {
    const governor = before.findLast(({ pos }) => pos !== 'ADV' && pos !== 'PRON');
    // The Portuguese future subjunctive is mostly spelt as the infinitive, which needs a word to govern it.
    return isFutureSubjunctive(other) && !isVerb(governor) && governor?.pos !== 'ADP';
  }
  if (before.at(-1)?.pos === 'NOUN' && own.Person === '3' && other.Person !== '3') return false;
  if (other.Mood === 'Sub' && before.some(({ pos }) => pos === 'SCONJ')) return true;
  if (other.Mood === 'Imp' && from === 0) return true;
  // Italian "sono" is "I am" or "they are", and its subject is seldom written.
  const isOtherSubject = (own.Person === '1') !== (other.Person === '1') && own.Number !== other.Number;
  return other.Mood === own.Mood && other.Person && other.Number && isOtherSubject ? true : undefined;
}
