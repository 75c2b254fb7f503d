import type { Inflection, Inflector } from '../../grammar/inflector.ts';
import { hasFeatures, type Tag } from '../../grammar/taggedText.ts';
import type { Fluency } from '../fluency.ts';
import { isVerb, type Place } from '../place.ts';

/** Gives a lemma the form of the word that a place starts with; undefined where that form is in doubt. */
export type Agreer = (place: Place, lemma: string) => string | undefined;

const INFLECTIONS = ['VerbForm', 'Mood', 'Tense', 'Person', 'Number', 'Gender', 'Case'];
/** A conjunction this near before a verb may ask for the subjunctive. */
const CLAUSE_TOKENS = 10;

export function createAgreer(inflector: Inflector, { likelihood }: Fluency): Agreer {
  const known = new Map<string, string | undefined>();
  function formOf(lemma: string, like: Tag): string | undefined {
    const { features } = like;
    const wanted = Object.fromEntries(INFLECTIONS.flatMap((name) => (features[name] ? [[name, features[name]]] : [])));
    const key = `${lemma} ${like.pos} ${Object.values(wanted)}`;
    if (!known.has(key)) {
      const classes = isVerb(like) ? (['AUX', 'VERB'] as const) : [like.pos];
      const isExact = ({ features: own }: Tag) => Object.keys(wanted).every((name) => own[name]);
      // A treebank's slip shows as one finite form with both numbers.
      const isSlip = ({ form, tag }: Inflection) =>
        wanted.Person === '3' &&
        inflector
          .readings(form, lemma, tag.pos)
          .some(
            ({ features: other }) =>
              other.Number !== wanted.Number &&
              hasFeatures(other, { ...wanted, Number: other.Number }) &&
              other.Number &&
              wanted.Tense === 'Pres',
          );
      const exact = classes
        .flatMap((pos) => inflector.forms(lemma, pos, wanted).slice(0, 2))
        .filter((it) => it.evidence !== 'guessed' && isExact(it.tag) && !isSlip(it));
      known.set(key, (exact.find(({ evidence }) => evidence === 'listed') ?? exact.at(0))?.form);
    }
    return known.get(key);
  }

  return (place, lemma) => {
    const { tagged, tags, from } = place;
    const tag = tags[from];
    // Portuguese inflects its infinitives.
    if (tag.features.VerbForm === 'Inf') {
      return tag.fused.length === 0 && tagged.lemmas[from].text.startsWith(tagged.words[from].form) ? lemma : undefined;
    }
    const form = tag.fused.length === 0 && (tag.features.VerbForm || !isVerb(tag)) ? formOf(lemma, tag) : undefined;
    if (!form) return undefined;
    // The old form may stand for several that the new word tells apart. The language model must then bear the tagger out.
    const word = { ...place, to: from + 1 };
    const followsConjunction = tags.slice(Math.max(0, from - CLAUSE_TOKENS), from).some(({ pos }) => pos === 'SCONJ');
    const isRival = (reading: Tag) => {
      const other = reading.features.VerbForm === 'Inf' ? lemma : formOf(lemma, reading);
      if (!other || other === form) return false;
      const { Mood, Person } = reading.features;
      if (tags[from - 1]?.pos === 'NOUN' && tag.features.Person === '3' && Person !== '3') return false;
      return (
        (Mood === 'Sub' && followsConjunction) ||
        (Mood === 'Imp' && from === 0) ||
        likelihood(word, [other]) > likelihood(word, [form])
      );
    };
    return inflector.readings(tagged.words[from].form, tagged.lemmas[from].text, tag.pos).some(isRival)
      ? undefined
      : form;
  };
}
