import { hashText } from '../../collections/hash.ts';
import { packLists } from '../../collections/hashedLists.ts';
import type { Random } from '../../learning/random.ts';
import { InputError } from '../../text/inputError.ts';
import { compileTokenRules, type TokenData } from '../../text/tokenRules.ts';
import type { TreebankSentence } from '../conllu.ts';
import { type LexiconData, posIndex, type TaggerModel } from '../taggerModel.ts';
import { Lexicon, WELL_KNOWN } from '../tagging/lexicon.ts';
import { TypeTable } from '../tagging/typeTable.ts';
import { AnalysisTable } from './analysisTable.ts';
import { addTo, buildLexicon, type Tally } from './buildLexicon.ts';
import { type VerbData, verbForms } from './conjugation.ts';
import { addedWords, type Conventions, harmoniser } from './conventions.ts';
import { labelTokens } from './examples.ts';
import { type Lesson, learnWeights } from './learnWeights.ts';
import { observeUsage } from './usage.ts';

export interface Treebank {
  readonly sentences: readonly TreebankSentence[];
  /** Where its conventions differ from those of the other treebanks, theirs win. */
  readonly isSecondary?: boolean;
}

/** All that a language needs; only a treebank is required. */
export interface TaggerMaterial {
  readonly treebanks: readonly Treebank[];
  /** Untagged paragraphs or sentences, which teach the words that the treebanks lack. */
  readonly texts?: readonly string[];
  readonly tokens?: TokenData;
  readonly conventions?: Conventions;
  readonly verbs?: VerbData;
}

const FOLDS = 5;
const LONGEST_RUN = 200;
const SECONDARY_WEIGHT = 0.4;
const INEXACT_WEIGHT = 0.1;

export function trainTagger(material: TaggerMaterial, random: Random): TaggerModel {
  const { treebanks, texts = [], tokens = {}, conventions = {}, verbs = { conjugations: [] } } = material;
  const rules = compileTokenRules(tokens);
  const harmonise = harmoniser(conventions);
  const table = new AnalysisTable(conventions.infixes);
  const examples = treebanks.flatMap(({ sentences, isSecondary }, index) =>
    sentences.map((sentence, place) => {
      const tokens = labelTokens(sentence, rules, harmonise);
      // Runs of sentences stay together, for a new word tends to come again in its own document.
      const fold = Math.floor(place / Math.min(LONGEST_RUN, Math.ceil(sentences.length / FOLDS))) % FOLDS;
      return { tokens, gold: tokens.map((token) => table.add(token)), source: isSecondary ? index + 1 : 0, fold };
    }),
  );
  if (examples.length === 0) throw new InputError('The treebank has no sentences.');
  const added = addedWords(conventions)
    .map(harmonise)
    .map((word) => [word.form, table.add({ form: word.form, words: [word] })] as const);
  const observed = observeUsage(texts, rules);
  const treebankWords = examples.flatMap(({ tokens }) =>
    tokens.flatMap(({ words, isExact }) => (isExact ? words : [])),
  );
  const conjugated = new Map<string, number[]>();
  for (const token of verbForms(verbs, treebankWords, new Set(observed.keys()), harmonise)) {
    conjugated.set(token.form, [...(conjugated.get(token.form) ?? []), table.add(token)]);
  }
  const analyses = table.finish();
  const capitalised = capitalisedClasses(treebanks);

  function lexiconWithout(left?: number): LexiconData {
    const forms = new Map<string, Tally>();
    for (const { tokens, gold, source } of examples.filter(({ fold }) => fold !== left)) {
      tokens.forEach(({ form, isExact }, i) => {
        addTo(forms, form, gold[i], (source ? SECONDARY_WEIGHT : 1) * (isExact ? 1 : INEXACT_WEIGHT));
      });
    }
    for (const [form, analysis] of added) addTo(forms, form, analysis, WELL_KNOWN);
    return buildLexicon(forms, conjugated, analyses, capitalised);
  }

  const usage = packLists(
    new Map([...observed].map(([form, facts]) => [hashText(form), [...facts, ...(conjugated.get(form) ?? [])]])),
  );

  function lessonsOf(left: number): Lesson[] {
    const lexicon = new Lexicon(analyses, lexiconWithout(left), usage);
    const types = new TypeTable((raw) => lexicon.describe(raw));
    return examples
      .filter(({ fold }) => fold === left)
      .map(({ tokens, gold, source }) => ({
        lexicon,
        source,
        words: tokens.map(({ raw }) => types.at(raw, 0, raw.length)),
        tags: gold.map((analysis) => analyses.tagOf[analysis]),
      }));
  }

  const lessons = Array.from({ length: FOLDS }, (_, left) => lessonsOf(left)).flat();
  return { tokens, analyses, lexicon: lexiconWithout(), usage, weights: learnWeights(lessons, analyses.tags, random) };
}

/** A bit for each part of speech whose lemmas mostly begin with a capital. */
function capitalisedClasses(treebanks: readonly Treebank[]): number {
  const leads = new Map<number, number>();
  for (const { lemma, pos } of treebanks.flatMap(({ sentences }) =>
    sentences.flatMap(({ tokens }) => tokens.map(({ words }) => words[0])),
  )) {
    leads.set(posIndex(pos), (leads.get(posIndex(pos)) ?? 0) + (/^\p{Lu}/u.test(lemma) ? 1 : -1));
  }
  return [...leads].reduce((mask, [pos, lead]) => (lead > 0 ? mask | (1 << pos) : mask), 0);
}
