// The tree that tag mapping, expressions and transfer rules rewrite. Nodes never change: alternatives share them.
import { CLAUSES } from '../../grammar/shallow/clauses.ts';
import type { Tag } from '../../grammar/taggedText.ts';
import { type Analysis, HEAD, type Tree } from '../../grammar/tree.ts';

export type NodeFeatures = Readonly<Record<string, string | undefined>>;

export interface Translation {
  /** Lemmas or forms, with spaces between. */
  readonly text: string;
  readonly weight: number;
  /** It is not inflected. */
  readonly isFixed?: boolean;
  readonly origin: string;
}

export interface Node {
  /** A part of speech, or a kind of chunk or clause. */
  readonly category: string;
  readonly isHead: boolean;
  /** A word's tag, with its `Form` and `Lemma`. A chunk shows those of its head; a clause has none. */
  readonly features: NodeFeatures;
  /** The part of speech of the word that heads it, unless it is a clause. */
  readonly pos?: string;
  readonly daughters: readonly Node[];
  /** The source tokens that a word stands for. */
  readonly tokens: readonly number[];
  /** Set where the word is not to be looked up. */
  readonly translations?: readonly Translation[];
  /** A rule made this phrase, so no rule looks into it. */
  readonly isFinal?: boolean;
}

export function nodeOf(tree: Tree, analysis: Analysis, tags: readonly Tag[], mapTag: (word: Node) => Node): Node {
  const { category, head } = tree;
  const isHead = tree.relation === HEAD;
  if (tree.daughters.length > 0) {
    return phraseOf(
      category,
      isHead,
      tree.daughters.map((it) => nodeOf(it, analysis, tags, mapTag)),
    );
  }
  const { sentence } = analysis;
  const own = { Form: sentence.words[head].form, Lemma: sentence.lemmas[head].text.toLowerCase() };
  const features = { ...tags[sentence.tags[head]].features, ...own };
  return mapTag({ category, pos: category, isHead, features, daughters: [], tokens: [head] });
}

export function phraseOf(category: string, isHead: boolean, daughters: readonly Node[]): Node {
  const head = CLAUSES.includes(category) ? undefined : daughters.find((it) => it.isHead);
  return { category, isHead, features: head?.features ?? {}, pos: head?.pos, daughters, tokens: [] };
}

/** Sets features of a word, or of a chunk's head. The value `_` removes one. */
export function withFeatures(node: Node, changes: NodeFeatures): Node {
  if (node.pos === undefined) return node;
  const features = { ...node.features };
  for (const name in changes) features[name] = changes[name] === '_' ? undefined : changes[name];
  return { ...node, features, daughters: node.daughters.map((it) => (it.isHead ? withFeatures(it, changes) : it)) };
}

/** The words of a node, short of those in its inner clauses. */
export const wordsOf = (node: Node): Node[] =>
  node.daughters.length === 0
    ? [node]
    : node.daughters.flatMap((it) => (CLAUSES.includes(it.category) ? [] : wordsOf(it)));
