import type { Random } from '../../learning/random.ts';
import { InputError } from '../../text/inputError.ts';
import { compileTokenRules, type TokenData } from '../../text/tokenRules.ts';
import type { TreebankSentence } from '../conllu.ts';
import { packLists } from '../hashedLists.ts';
import { Lexicon } from '../lexicon.ts';
import { createTagger } from '../tagger.ts';
import { type LexiconData, posIndex, type TaggerModel } from '../taggerModel.ts';
import { TypeTable } from '../typeTable.ts';
import { AnalysisTable } from './analysisTable.ts';
import { addTo, buildLexicon, type Tally } from './buildLexicon.ts';
import { type Conventions, harmoniser } from './conventions.ts';
import { labelTokens } from './examples.ts';
import { type Lesson, learnWeights } from './learnWeights.ts';
import { addUsualPos, observeUsage } from './usage.ts';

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
}

const FOLDS = 5;
const ROUNDS = 6;
const FIRST_ROUNDS = 2;
const SECONDARY_WEIGHT = 0.5;
/** The first tagger takes rarer words as new, lest untagged text merely echo what the treebank says of them. */
const FIRST_LEAST_COUNT = 5;

export function trainTagger(material: TaggerMaterial, random: Random): TaggerModel {
  const { treebanks, texts = [], tokens = {}, conventions = {} } = material;
  const rules = compileTokenRules(tokens);
  const harmonise = harmoniser(conventions);
  const table = new AnalysisTable(conventions.infixes);
  const examples = treebanks.flatMap(({ sentences, isSecondary }, index) =>
    sentences.map((sentence, place) => ({
      tokens: labelTokens(sentence, rules, harmonise).map((token) => ({ ...token, analysis: table.add(token) })),
      source: isSecondary ? index + 1 : 0,
      // Runs of sentences stay together, for a new word tends to come again in its own document.
      fold: Math.floor(place / Math.min(200, Math.ceil(sentences.length / FOLDS))) % FOLDS,
    })),
  );
  if (examples.length === 0) throw new InputError('The treebank has no sentences.');
  const analyses = table.finish();
  const capitalised = capitalisedClasses(treebanks);

  function lexiconOf(keeps: (fold: number) => boolean, leastCount = 0): LexiconData {
    const forms = new Map<string, Tally>();
    for (const { tokens, source } of examples.filter(({ fold }) => keeps(fold))) {
      for (const { form, analysis, isExact } of tokens)
        addTo(forms, form, analysis, (source ? SECONDARY_WEIGHT : 1) * (isExact ? 1 : 0.1));
    }
    const lexicon = buildLexicon(forms, analyses, capitalised);
    const { keys, offsets, items } = lexicon.words;
    const kept = [...keys]
      .map((key, i) => [key, [...items.subarray(offsets[i], offsets[i + 1])]] as const)
      .filter(([, list]) => list[0] >= leastCount);
    return leastCount ? { ...lexicon, words: packLists(new Map(kept)) } : lexicon;
  }

  const heldOut = Array.from({ length: FOLDS }, (_, left) => lexiconOf((fold) => fold !== left));
  const observed = observeUsage(texts, rules);

  function train(lexicon: LexiconData, rounds: number): TaggerModel {
    const usage = packLists(observed);
    const lessons = heldOut.flatMap((data, left): Lesson[] => {
      const lexicon = new Lexicon(analyses, data, usage);
      const types = new TypeTable((raw) => lexicon.describe(raw));
      return examples
        .filter(({ fold }) => fold === left)
        .map(({ tokens, source }) => ({
          lexicon,
          source,
          words: tokens.map(({ raw }) => types.at(raw, 0, raw.length)),
          tags: tokens.map(({ analysis }) => analyses.tagOf[analysis]),
        }));
    });
    return { tokens, analyses, lexicon, usage, weights: learnWeights(lessons, analyses.tags, rounds, random) };
  }

  if (texts.length > 0)
    addUsualPos(
      observed,
      texts,
      createTagger(
        train(
          lexiconOf(() => true, FIRST_LEAST_COUNT),
          FIRST_ROUNDS,
        ),
      ),
    );
  return train(
    lexiconOf(() => true),
    ROUNDS,
  );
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
