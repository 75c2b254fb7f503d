import type { TaggedText } from './taggedText.ts';
import type { TokenRange } from './tokenRange.ts';

/** A word, a phrase or a clause: a run of tokens. */
export interface Tree extends TokenRange {
  /** What it is to its mother; `head` for the daughter that heads her. */
  readonly relation: string;
  readonly category: string;
  /** The token that heads it. */
  readonly head: number;
  /** In the order of the text. A word has none. */
  readonly daughters: readonly Tree[];
}

export interface Analysis {
  readonly sentence: TaggedText;
  readonly tree: Tree;
}

export const HEAD = 'head';
export const MOST_DAUGHTERS = 16;

export const wordTree = (token: number, category: string, relation: string): Tree => ({
  relation,
  category,
  head: token,
  from: token,
  to: token + 1,
  daughters: [],
});

/** A lone daughter stands for her mother. Past `MOST_DAUGHTERS`, neighbours are grouped, which bounds the work on a node. */
export function treeOver(daughters: readonly Tree[], category: string, relation: string): Tree {
  if (daughters.length === 1) return { ...daughters[0], relation };
  if (daughters.length > MOST_DAUGHTERS) {
    const size = MOST_DAUGHTERS / 2;
    const groups = Array.from({ length: Math.ceil(daughters.length / size) }, (_, i) => {
      const group = daughters.slice(i * size, (i + 1) * size);
      return treeOver(group, category, headOf(group).relation);
    });
    return treeOver(groups, category, relation);
  }
  const { to } = daughters[daughters.length - 1];
  return { relation, category, head: headOf(daughters).head, from: daughters[0].from, to, daughters };
}

const headOf = (daughters: readonly Tree[]): Tree =>
  daughters.find(({ relation }) => relation === HEAD) ?? daughters[0];

/** Mothers before their daughters; words are left out. */
export function phrasesOf(tree: Tree, found: Tree[] = []): Tree[] {
  if (tree.daughters.length > 0) found.push(tree);
  for (const daughter of tree.daughters) phrasesOf(daughter, found);
  return found;
}
