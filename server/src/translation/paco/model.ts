import { onBothSides, type Sides } from '../../alignment/corpus.ts';
import { entriesOf } from '../../alignment/dictionaries/entries.ts';
import { sumByRow } from '../../alignment/words/pairTable.ts';
import { type StoredTally, Tally } from '../../collections/tally.ts';
import { HEAD, phrasesOf } from '../../grammar/tree.ts';
import type { NgramModel } from '../../learning/languageModel.ts';
import type { Material, ParallelText } from '../engine.ts';
import type { Features } from '../hybrid/bag.ts';
import { trainNgrams } from '../hybrid/pipeline.ts';
import { Votes } from '../votes.ts';
import { extractEntries } from './extraction.ts';
import { dictionaryBuilder, type StoredDictionary } from './storedDictionary.ts';
import { ruleLearner } from './transferRules.ts';
import { counterpartOf, type Parse, type TreePair, treePair } from './treebank.ts';
import { countTree } from './treeModel.ts';
import { countWordChoices } from './wordChoice.ts';
import { countSwaps } from './wordedOrder.ts';

export interface PacoModel {
  readonly words: Sides<readonly string[]>;
  readonly dictionary: StoredDictionary;
  /** Translations for the words that have no entry of their own: each source word with its targets. */
  readonly spare: readonly [string, [target: string, weight: number][]][];
  readonly rules: string;
  /** The commonest category of each target word, and the commonest counterpart of each source relation. */
  readonly categories: readonly [string, string][];
  readonly relations: readonly [string, string][];
  readonly wordChoices: StoredTally;
  readonly swaps: StoredTally;
  readonly trees: StoredTally;
  readonly ngrams: NgramModel;
  readonly weights: Features;
}

const DEFAULT_WEIGHTS = {
  ngrams: 1.4,
  words: 2.3,
  precedence: 1.2,
  jumps: -0.5,
  permutation: 0.4,
  cooccurrence: 0.2,
  forward: 1.2,
  backward: 0.7,
  wordsForward: 0.2,
  wordsBackward: 1.1,
  entries: -0.3,
  rarity: -0.6,
  gaps: 0,
  slots: -0.3,
  dropped: -0.9,
  relation: 0.7,
  before: 0.6,
  after: 0.4,
  governor: 0.6,
  dependants: 0.5,
};

const SPARE_CUT = { limit: 3 };

/** Builds the parallel treebank pair by pair, and keeps only what is derived from it. */
export function buildModel(
  material: Material,
  parsers: Sides<(text: string) => Parse>,
  onProgress: (done: number) => void,
): PacoModel {
  const { texts, corpus, links } = material.parallel as ParallelText;
  const [dictionary, rules] = [dictionaryBuilder(), ruleLearner()];
  const [wordChoices, swaps, trees] = [new Tally(), new Tally(), new Tally()];
  const [categories, relations] = [new Votes(), new Votes()];
  const sentences: number[][] = [];
  const learnTarget = (parse: Parse) => {
    countTree(parse, trees);
    sentences.push(parse.sentence.words.map(({ hash }) => hash));
    for (const { daughters } of phrasesOf(parse.tree)) {
      for (const { head, category } of daughters) categories.add(parse.sentence.words[head].form, category, 1);
    }
  };
  texts.forEach((text, index) => {
    if (index % 500 === 0) onProgress(index / texts.length);
    const ids = onBothSides((name) =>
      corpus[name].tokens.subarray(corpus[name].starts[index], corpus[name].starts[index + 1]),
    );
    if (ids.source.length === 0) return;
    const pair = treePair(
      onBothSides((name) => parsers[name](text[name])),
      ids,
      links[index],
    );
    extractEntries(pair, dictionary.add);
    rules.add(pair);
    countWordChoices(pair, wordChoices);
    countSwaps(pair, swaps);
    voteOnRelations(pair, relations);
    learnTarget(pair.target);
  });
  for (const text of material.targetTexts.slice(sentences.length)) if (text.trim()) learnTarget(parsers.target(text));
  return {
    words: onBothSides((name) => corpus[name].words),
    dictionary: dictionary.finish(),
    spare: spareTranslations(material),
    rules: material.rules ?? rules.finish(),
    categories: categories.winners(() => ''),
    relations: relations.winners((relation) => relation),
    wordChoices: wordChoices.store(),
    swaps: swaps.store(),
    trees: trees.store(),
    ngrams: trainNgrams(sentences),
    weights: DEFAULT_WEIGHTS,
  };
}

function voteOnRelations(pair: TreePair, votes: Votes): void {
  const relationOf = new Map<number | undefined, string>();
  for (const { daughters } of phrasesOf(pair.target.tree)) {
    for (const { head, relation } of daughters) if (relation !== HEAD) relationOf.set(head, relation);
  }
  for (const { daughters } of phrasesOf(pair.source.tree)) {
    for (const daughter of daughters) {
      const counterpart = daughter.relation !== HEAD && relationOf.get(counterpartOf(daughter, pair));
      if (counterpart) votes.add(daughter.relation, counterpart, 1);
    }
  }
}

/** From the word links, and for the words that those lack, from the user's dictionary or else the bundled one. */
function spareTranslations({ parallel, dictionary, bundledDictionary }: Material): PacoModel['spare'] {
  const { corpus, links } = parallel as ParallelText;
  const { source, target } = corpus;
  const linked = sumByRow(source.words.length, target.words.length, (add) =>
    links.forEach((own, pair) => {
      for (const [from, to] of own)
        add(source.tokens[source.starts[pair] + from], target.tokens[target.starts[pair] + to], 1);
    }),
  );
  const spare = new Map<string, [string, number][]>();
  for (const { word, translations } of [bundledDictionary, dictionary].flatMap((it) =>
    it ? entriesOf(it, SPARE_CUT) : [],
  )) {
    spare.set(
      word,
      translations.map((it) => [it.word, it.probability]),
    );
  }
  source.words.forEach((word, row) => {
    const [from, to] = [linked.rowStarts[row], linked.rowStarts[row + 1]];
    const total = linked.counts.subarray(from, to).reduce((sum, count) => sum + count, 0);
    const all = Array.from(linked.columns.subarray(from, to), (column, i): [string, number] => [
      target.words[column],
      linked.counts[from + i] / total,
    ]);
    if (all.length > 0) spare.set(word, all.sort((a, b) => b[1] - a[1]).slice(0, SPARE_CUT.limit));
  });
  return [...spare];
}
