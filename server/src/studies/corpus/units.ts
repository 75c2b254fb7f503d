import { isContentTag } from '../../detection/representations.ts';
import type { Tag } from '../../grammar/taggedText.ts';
import type { StudyRepresentation } from '../../protocol/study.ts';
import type { Side } from './corpus.ts';
import { membersOf, typeFrequencies } from './wordClasses.ts';

/** The paper's threshold: a rarer adverb is a content word. */
const LEAST_FUNCTION_ADVERB = 30;
const NEVER_FUNCTION_WORDS = ['PROPN', 'NUM', 'X'];

/** About as fine as the papers' tag sets: `VERB:Ger`, `PRON:Rel`, `ADP+DET`. */
function labelOf({ pos, features: { VerbForm, PronType, Poss }, fused }: Tag): string {
  const kind = pos === 'VERB' || pos === 'AUX' ? VerbForm : Poss ? 'Poss' : PronType;
  return [kind ? `${pos}:${kind}` : pos, ...fused].join('+');
}

/** By type, the unit that stands for it in a representation. No unit holds a space. */
export function unitsOf(side: Side, representation: StudyRepresentation): string[] {
  const { forms, lemmas, tagOf, tags } = side.types;
  const unspaced = (unit: string) => unit.replaceAll(' ', '_');
  if (representation === 'form') return forms.map(unspaced);
  if (representation === 'lemma') return lemmas.map(unspaced);
  const labels = tags.map(labelOf);
  if (representation === 'pos') return tagOf.map((tag) => labels[tag]);

  const adverbCounts = new Map<string, number>();
  typeFrequencies(side.tokens, side.types).forEach((count, type) => {
    if (tags[tagOf[type]].pos === 'ADV') adverbCounts.set(forms[type], (adverbCounts.get(forms[type]) ?? 0) + count);
  });
  const isDerived = membersOf(side.types, side.derivedAdverbs);
  return forms.map((form, type) => {
    const tag = tags[tagOf[type]];
    const isContent =
      tag.pos === 'ADV'
        ? isDerived[type] || (adverbCounts.get(form) as number) < LEAST_FUNCTION_ADVERB
        : isContentTag(tag) || NEVER_FUNCTION_WORDS.includes(tag.pos);
    return isContent ? labels[tagOf[type]] : unspaced(form);
  });
}
