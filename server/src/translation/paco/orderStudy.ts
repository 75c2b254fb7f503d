// The experiment of Vandeghinste (2009, figure 6): put parse trees whose order was removed back in order.

import { hashText } from '../../collections/hash.ts';
import { Tally } from '../../collections/tally.ts';
import type { Tree } from '../../grammar/tree.ts';
import { NgramScorer, trainLanguageModel } from '../../learning/languageModel.ts';
import { type Random, shuffle } from '../../learning/random.ts';
import { type Bag, precedenceOf } from '../hybrid/bag.ts';
import { generate } from '../hybrid/generation.ts';
import type { Parse } from './treebank.ts';
import { countTree, daughtersOf, precedenceOdds, treeJudge } from './treeModel.ts';

const NOTHING = { ngrams: 0, words: 0, jumps: 0, precedence: 0, permutation: 0, cooccurrence: 0 };
const TREE = { precedence: 1, permutation: 1 };
const MODELS = {
  trigram: { ...NOTHING, ngrams: 1 },
  tree: { ...NOTHING, ...TREE },
  both: { ...NOTHING, ...TREE, ngrams: 1 },
};

/** For each model, each test sentence's forms as it ordered them. All get the same bags of bags and the same search. */
export function restoreOrder(
  training: Iterable<Parse>,
  test: readonly Parse[],
  random: Random,
): { model: string; sentences: string[][] }[] {
  const trees = new Tally();
  const sentences = Array.from(training, (parse) => {
    countTree(parse, trees);
    return parse.sentence.words.map(({ hash }) => hash);
  });
  const ngrams = new NgramScorer(trainLanguageModel(sentences, { order: 3 }));

  function bagOf(node: Tree, parse: Parse): Bag {
    const { relation, category } = node;
    const shuffled = { ...node, daughters: shuffle([...node.daughters], random) };
    const daughters = daughtersOf(shuffled, parse);
    const { form, hash } = parse.sentence.words[node.head];
    const word = { form, id: hash, key: hash, category: hashText(category), sources: [], heads: 0 };
    const piece = { covers: 1, items: [word], features: {}, entry: () => ({ source: form, target: form }) };
    return {
      label: category,
      relation,
      members: shuffled.daughters.map((daughter) => bagOf(daughter, parse)),
      pieces: daughters.length === 0 ? [piece] : [],
      precedence: precedenceOf(daughters.length, (a, b) => precedenceOdds(daughters[a], daughters[b], trees)),
    };
  }

  const bags = test.map((parse) => bagOf(parse.tree, parse));
  return Object.entries(MODELS).map(([model, weights]) => ({
    model,
    sentences: bags.map((bag) =>
      generate(bag, { ngrams, judge: treeJudge(trees), weights }, 1)[0].words.map(({ form }) => form),
    ),
  }));
}
