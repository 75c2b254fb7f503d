import type { TreebankWord } from '../conllu.ts';
import { cellsOf, featuresOf, type Paradigm, verbTag } from '../paradigm.ts';
import { hasFeatures } from '../taggedText.ts';
import type { SyntacticWord } from '../taggerModel.ts';

// Treebanks are mostly news, and hold few verbs in the first or second person, the subjunctive or the imperative.
// Conjugation tables supply these, for the forms that untagged text shows to exist.

export interface Conjugation {
  /** The cell that the other forms are made from. */
  readonly from: string;
  /** What that form ends with. Of the conjugations from one cell, only that with the longest ending applies. */
  readonly ending: string;
  /** The endings to put in its place. */
  readonly forms: Paradigm;
}

/** What `server/languages/CODE/verbs.json` holds. */
export interface VerbData {
  /** Applied in order, so one may start from a form that another has made. */
  readonly conjugations: readonly Conjugation[];
  /** Pronouns written as one word with their verb; "me+lo" is two. */
  readonly enclitics?: string;
  /** By cell, the ending that a verb loses before such a pronoun. */
  readonly hosts?: Readonly<Record<string, string>>;
}

type Forms = Map<string, SyntacticWord>;

const SHORTEST_STEM = 2;
/** An ending this long is a verb's and seldom another word's; a word with two such forms is taken for an infinitive. */
const TELLING_ENDING = 3;

/** The words of `vocabulary` that the tables give for some verb, each with every analysis that they give it. */
export function verbForms(
  data: VerbData,
  treebank: readonly SyntacticWord[],
  vocabulary: ReadonlySet<string>,
  harmonise: (word: TreebankWord) => SyntacticWord,
): { form: string; words: SyntacticWord[] }[] {
  const words = [...new Set(treebank)];
  const verbs = words.filter(({ tag }) => tag.pos === 'VERB' || tag.pos === 'AUX');
  const auxiliaries = auxiliariesOf(treebank);
  const conjugated = conjugate(data, verbs, vocabulary);
  const pronoun = (form: string) =>
    words.find((word) => word.form === form && word.tag.features.Clitic) ??
    harmonise({ form, lemma: form, pos: 'PRON', xpos: '_', features: 'Clitic=Yes|PronType=Prs' });
  const tokens = [
    ...conjugated.map((word) => ({ form: word.form, words: [word] })),
    ...attachEnclitics(data, [...conjugated, ...verbs], vocabulary, pronoun),
  ];
  return tokens.flatMap(({ form, words: [verb, ...rest] }) => {
    const classes = auxiliaries.has(verb.lemma) ? (['VERB', 'AUX'] as const) : (['VERB'] as const);
    return classes.map((pos) => ({ form, words: [{ ...verb, tag: { ...verb.tag, pos } }, ...rest] }));
  });
}

/** The lemmas that are auxiliaries too often for it to be a slip. */
function auxiliariesOf(treebank: readonly SyntacticWord[]): Set<string> {
  const uses = treebank.filter(({ tag }) => tag.pos === 'AUX').map(({ lemma }) => lemma);
  return new Set([...new Set(uses)].filter((lemma) => uses.filter((use) => use === lemma).length > uses.length / 200));
}

const add = (forms: Forms, word: SyntacticWord) =>
  forms.set(`${word.form} ${word.lemma} ${Object.values(word.tag.features)}`, word);

/** Conjugates the treebank's verbs, and the infinitives in `vocabulary`; gives the forms that are in `vocabulary`. */
function conjugate(
  { conjugations }: VerbData,
  verbs: readonly SyntacticWord[],
  vocabulary: ReadonlySet<string>,
): SyntacticWord[] {
  const tables = conjugations.map((conjugation) => ({ ...conjugation, cells: cellsOf(conjugation.forms) }));

  function formsFrom(cell: string, { form, lemma }: SyntacticWord) {
    const fitting = tables.filter(({ from, ending }) => from === cell && form.endsWith(ending));
    const [table] = fitting.sort((a, b) => b.ending.length - a.ending.length);
    const stem = form.slice(0, form.length - table?.ending.length);
    // A conjugation whose ending is the whole word is that of an irregular verb.
    if (!table || (stem.length < SHORTEST_STEM && stem !== '')) return [];
    return table.cells
      .map(({ ending, tag }) => ({ form: stem + ending, lemma, tag, ending }))
      .filter(({ form }) => vocabulary.has(form));
  }

  const infinitive = verbTag({ VerbForm: 'Inf' });
  const lemmas = new Set(verbs.map(({ lemma }) => lemma));
  const made: Forms = new Map();
  for (const form of new Set([...lemmas, ...vocabulary])) {
    const word = { form, lemma: form, tag: infinitive };
    const forms = formsFrom('Inf', word);
    const telling = new Set(forms.filter(({ ending }) => ending.length >= TELLING_ENDING).map(({ form }) => form));
    if (telling.size >= (lemmas.has(form) ? 1 : 2)) for (const one of [word, ...forms]) add(made, one);
  }
  for (const cell of new Set(conjugations.map(({ from }) => from).filter((from) => from !== 'Inf'))) {
    const wanted = featuresOf(cell);
    const sources = [...made.values(), ...verbs].filter(({ tag }) => hasFeatures(tag.features, wanted));
    for (const word of sources.flatMap((source) => formsFrom(cell, source))) add(made, word);
  }
  return [...made.values()];
}

/** The words of `vocabulary` that are a verb with pronouns attached, each with its parts. */
function attachEnclitics(
  { enclitics = '', hosts = {} }: VerbData,
  verbs: readonly SyntacticWord[],
  vocabulary: ReadonlySet<string>,
  pronoun: (form: string) => SyntacticWord,
): { form: string; words: SyntacticWord[] }[] {
  // A written accent may come or go with the added syllables.
  const plain = (form: string) => form.normalize('NFD').replace(/\u0301/g, '');
  const hostOf: Forms = new Map();
  for (const [cell, lost] of Object.entries(hosts)) {
    const wanted = featuresOf(cell);
    for (const verb of verbs.filter(({ form, tag }) => form.endsWith(lost) && hasFeatures(tag.features, wanted))) {
      const form = verb.form.slice(0, verb.form.length - lost.length);
      if (form.length > SHORTEST_STEM && !hostOf.has(plain(form))) hostOf.set(plain(form), { ...verb, form });
    }
  }
  const tails = enclitics
    .split(' ')
    .filter(Boolean)
    .map((tail) => ({ text: tail.replaceAll('+', ''), words: tail.split('+').map(pronoun) }));
  return [...vocabulary].flatMap((form) =>
    tails.flatMap(({ text, words }) => {
      const host = form.endsWith(text) && hostOf.get(plain(form.slice(0, -text.length)));
      return host ? [{ form, words: [host, ...words] }] : [];
    }),
  );
}
