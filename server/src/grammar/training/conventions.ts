import { wordForm } from '../../text/typography.ts';
import { parseFeatures, type TreebankWord } from '../conllu.ts';
import { hasFeatures, type PartOfSpeech } from '../taggedText.ts';
import type { SyntacticWord } from '../taggerModel.ts';

/** Changes every treebank word that fits. Lists are strings of items with spaces between. */
export interface Correction {
  readonly when: {
    readonly pos?: string;
    readonly xpos?: string;
    readonly forms?: string;
    readonly lemmas?: string;
    readonly features?: string;
  };
  readonly pos?: PartOfSpeech;
  readonly lemma?: string;
  /** Features to set, as CoNLL-U writes them; the value `_` removes one. */
  readonly features?: string;
}

export interface Addition {
  readonly forms: string;
  readonly pos: PartOfSpeech;
  /** By default, each form is its own lemma. */
  readonly lemma?: string;
  readonly features?: string;
}

/** What `server/languages/CODE/treebank.json` holds: how to bring a language's treebanks to one convention. */
export interface Conventions {
  /** Inflection that stands before the stem, as "ge" does in "aufgebaut". */
  readonly infixes?: readonly string[];
  /** Applied in order. */
  readonly corrections?: readonly Correction[];
  /** Function words that the treebanks lack, or hardly have. The corrections apply to them too. */
  readonly additions?: readonly Addition[];
}

const NOMINAL = ['Gender', 'Number'];
const VERBAL = [...NOMINAL, 'Mood', 'Person', 'Tense', 'VerbForm'];
const PRONOMINAL = [...NOMINAL, 'Definite', 'Person', 'Poss', 'PronType'];
const KEPT_FEATURES: Partial<Record<PartOfSpeech, readonly string[]>> = {
  NOUN: NOMINAL,
  ADJ: [...NOMINAL, 'Poss'],
  VERB: VERBAL,
  AUX: VERBAL,
  DET: PRONOMINAL,
  PRON: [...PRONOMINAL, 'Case', 'Clitic', 'Reflex'],
  ADV: ['PronType'],
};

export const addedWords = ({ additions = [] }: Conventions): TreebankWord[] =>
  additions.flatMap(({ forms, pos, lemma, features = '_' }) =>
    forms.split(' ').map((form) => ({ form, lemma: lemma ?? form, pos, xpos: '_', features })),
  );

export function harmoniser({ corrections = [] }: Conventions): (word: TreebankWord) => SyntacticWord {
  const list = (items?: string) => (items === undefined ? undefined : new Set(items.split(' ')));
  const rules = corrections.map(({ when, ...change }) => ({
    change,
    wanted: parseFeatures(when.features ?? ''),
    tests: [list(when.pos), list(when.xpos), list(when.forms), list(when.lemmas)],
  }));

  function harmonise(word: TreebankWord): SyntacticWord {
    const form = wordForm(word.form);
    let { pos } = word;
    let lemma = plainLemma(form, word.lemma);
    const features = parseFeatures(word.features);
    for (const { change, wanted, tests } of rules) {
      const values = [pos, word.xpos, form, lemma];
      if (tests.some((test, i) => test && !test.has(values[i])) || !hasFeatures(features, wanted)) continue;
      pos = change.pos ?? pos;
      lemma = change.lemma ?? lemma;
      Object.assign(features, parseFeatures(change.features ?? ''));
    }
    const kept = Object.entries(features).filter(
      ([name, value]) => value !== '_' && KEPT_FEATURES[pos]?.includes(name),
    );
    return { form, lemma, tag: { pos, features: Object.fromEntries(kept.sort()), fused: [] } };
  }

  const done = new Map<string, SyntacticWord>();
  return (word) => {
    const key = `${word.form}\t${word.lemma}\t${word.pos}\t${word.xpos}\t${word.features}`;
    const harmonised = done.get(key) ?? harmonise(word);
    done.set(key, harmonised);
    return harmonised;
  };
}

/** Some treebanks mark the joints of a compound with "_", and give a verb the particle that stands apart from it. */
function plainLemma(form: string, given: string): string {
  const lemma = wordForm(given);
  if (lemma === '_' || lemma === '') return form;
  if (form.includes('_') || !lemma.includes('_')) return lemma;
  const [first, ...rest] = lemma.split('_');
  return (form.startsWith(first.slice(0, 3)) ? first : '') + rest.join('') || form;
}
