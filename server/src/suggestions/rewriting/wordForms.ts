import type { Inflection, Inflector } from '../../grammar/inflector.ts';
import { cellsOf, type Paradigm } from '../../grammar/paradigm.ts';
import { hasFeatures, type Tag } from '../../grammar/taggedText.ts';
import { isVerb } from '../place.ts';

type Features = Tag['features'];

/** A lemma's form with the features of a tag; undefined where none is known for sure. */
export type Speller = (lemma: string, like: Tag) => string | undefined;

const INFLECTIONS = ['VerbForm', 'Mood', 'Tense', 'Person', 'Number', 'Gender', 'Case'];

const PRETERITE = { VerbForm: 'Fin', Mood: 'Ind', Tense: 'Past', Person: '3', Number: 'Plur' };
const FUTURE_ENDINGS: Features = { '2 Sing': 'es', '1 Plur': 'mos', '2 Plur': 'des', '3 Plur': 'em' };

export const isFutureSubjunctive = ({ Mood, Tense }: Features): boolean => Mood === 'Sub' && Tense === 'Fut';

/** The inflector has treebanks' slips, and regular forms of irregular verbs, so the written `verbs` come before it. */
export function createSpeller(inflector: Inflector, verbs: Readonly<Record<string, Paradigm>>): Speller {
  const written = new Map(Object.entries(verbs).map(([lemma, paradigm]) => [lemma, cellsOf(paradigm)]));

  function inflected(lemma: string, like: Tag, wanted: Features): string | undefined {
    const isExact = ({ features }: Tag) => Object.keys(wanted).every((name) => features[name]);
    // A treebank's slip shows as one finite form with both numbers.
    const otherNumber = { ...wanted, Number: wanted.Number === 'Sing' ? 'Plur' : 'Sing' };
    const isSlip = ({ form, tag }: Inflection) =>
      wanted.Person === '3' &&
      wanted.Tense === 'Pres' &&
      inflector.readings(form, lemma, tag.pos).some(({ features }) => hasFeatures(features, otherNumber));
    const exact = (isVerb(like) ? (['AUX', 'VERB'] as const) : [like.pos])
      .flatMap((pos) => inflector.forms(lemma, pos, wanted).slice(0, 2))
      .filter((it) => it.evidence !== 'guessed' && isExact(it.tag) && !isSlip(it));
    return (exact.find(({ evidence }) => evidence === 'listed') ?? exact.at(0))?.form;
  }

  function formOf(lemma: string, like: Tag, wanted: Features): string | undefined {
    const { VerbForm, Mood, Person, Number: number, Gender } = wanted;
    // The Portuguese future subjunctive is made from the preterite: "tiveram", so "tiver".
    if (isFutureSubjunctive(wanted)) {
      return formOf(lemma, like, PRETERITE)?.replace(/am$/, FUTURE_ENDINGS[`${Person} ${number}`] ?? '');
    }
    // A polite command is a subjunctive.
    if (Mood === 'Imp' && Person === '3') return formOf(lemma, like, { ...wanted, Mood: 'Sub', Tense: 'Pres' });
    if (VerbForm === 'Part' && Boolean(Gender) !== Boolean(number)) return undefined;
    const cell = isVerb(like) ? written.get(lemma)?.find(({ tag }) => hasFeatures(wanted, tag.features)) : undefined;
    return cell?.ending ?? inflected(lemma, like, wanted);
  }

  const known = new Map<string, string | undefined>();
  return (lemma, like) => {
    const { features, pos } = like;
    const wanted = Object.fromEntries(INFLECTIONS.flatMap((name) => (features[name] ? [[name, features[name]]] : [])));
    const key = `${lemma} ${pos} ${Object.values(wanted)}`;
    if (!known.has(key)) known.set(key, formOf(lemma, like, wanted));
    return known.get(key);
  };
}
