import type { Analysis, Tree } from '../../grammar/tree.ts';
import type { ExplainedNode, Explanation } from '../../protocol/translation.ts';
import type { Features, Piece } from './bag.ts';
import type { Realisation } from './generation.ts';

/** What the user reads for each feature of either engine. */
const SCORE_NAMES: Readonly<Record<string, string>> = {
  ngrams: 'language model',
  words: 'length',
  precedence: 'order against the rules',
  jumps: 'departures from the source order',
  cooccurrence: 'words that go with their heads',
  // METIS-II
  accuracy: 'match with a chunk',
  frequency: 'frequency of that chunk',
  dictionary: 'rank in the dictionary',
  category: 'fit of the part of speech',
  rivalForms: 'less common inflections',
  copies: 'copied words',
  rules: 'optional rules',
  expressions: 'entries of several words',
  // PaCo-MT
  permutation: 'order in the target trees',
  forward: 'target given source',
  backward: 'source given target',
  wordsForward: 'target words given source words',
  wordsBackward: 'source words given target words',
  entries: 'number of entries',
  rarity: 'rarity of the entries',
  gaps: 'entries with gaps',
  slots: 'slots in entries',
  dropped: 'dropped words',
  relation: 'word choice by relation',
  before: 'word choice by the word before',
  after: 'word choice by the word after',
  governor: 'word choice by the head',
  dependants: 'word choice by the dependants',
};

export function explain(
  source: Analysis,
  realisation: Realisation,
  features: Features,
  weights: Features,
): Explanation {
  const within = (it: Realisation): Realisation[] => [it, ...it.parts.flatMap(({ inner }) => inner.flatMap(within))];
  const used = within(realisation);
  return {
    tree: explainTree(source.tree, source),
    bags: explainBag(realisation),
    entries: used.flatMap(({ parts }) => parts.flatMap(({ piece }) => piece?.entry() ?? [])),
    rules: used.flatMap(({ bag }) => bag.rules?.() ?? []),
    scores: Object.fromEntries(
      Object.entries(features).map(([name, value]) => [SCORE_NAMES[name], (value * weights[name]) / weights.ngrams]),
    ),
  };
}

export const textOf = ({ from, to }: Tree, { sentence }: Analysis): string =>
  sentence.text.slice(sentence.starts[from], sentence.ends[to - 1]);

const explainTree = (tree: Tree, analysis: Analysis): ExplainedNode => ({
  label: `${tree.relation} ${tree.category}`.trim(),
  text: textOf(tree, analysis),
  children: tree.daughters.map((daughter) => explainTree(daughter, analysis)),
});

const SHOWN_ALTERNATIVES = 4;

function explainBag({ bag, parts, words }: Realisation): ExplainedNode {
  const explainPiece = (piece: Piece, inner: readonly Realisation[]): ExplainedNode => {
    const rivals = bag.pieces.filter(({ covers }) => covers === piece.covers);
    const targets = new Set([piece, ...rivals].map((it) => it.entry().target));
    const labels = bag.members.filter((_, i) => piece.covers & (1 << i)).map(({ relation }) => relation);
    return {
      label: labels.join(' + ') || bag.label,
      text: [...targets].slice(0, SHOWN_ALTERNATIVES).join(' | '),
      weight: piece.entry().weight,
      children: inner.map(explainBag),
    };
  };
  const children = parts.map(({ piece, inner }) => (piece ? explainPiece(piece, inner) : explainBag(inner[0])));
  return bag.members.length === 0
    ? children[0]
    : { label: bag.label, text: words.map(({ form }) => form).join(' '), children };
}

/** An entry's side as the user sees it. */
export const NOTHING = '∅';
