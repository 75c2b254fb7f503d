import type { Sides } from '../../alignment/corpus.ts';
import type { Link } from '../../alignment/words/grid.ts';
import { dependencyTree } from '../../grammar/parsing/dependencyTree.ts';
import type { Parser } from '../../grammar/parsing/parser.ts';
import type { Tagger } from '../../grammar/tagger.ts';
import type { Analysis, Tree } from '../../grammar/tree.ts';

export interface Parse extends Analysis {
  /** The token that each token depends on, or -1. */
  readonly heads: readonly number[];
  readonly relations: readonly string[];
}

/** A pair of the parallel treebank. */
export interface TreePair extends Sides<Parse> {
  /** Each side's tokens, as indexes into its vocabulary. */
  readonly ids: Sides<ArrayLike<number>>;
  readonly links: readonly Link[];
  /** The target tokens of each source token, ascending. */
  readonly targetsOf: readonly (readonly number[])[];
}

/** These words belong as much to the phrase above: "wait for", "know whether". */
const RAISED = ['case', 'mark', 'cc', 'punct'];

export const parserOf =
  (tagger: Tagger, parse: Parser, raised = RAISED) =>
  (text: string): Parse => {
    const sentence = tagger.tagSentence(text);
    const dependencies = parse(sentence);
    const categories = sentence.words.map((_, token) => tagger.tags[sentence.tags[token]].pos);
    return { sentence, ...dependencies, tree: dependencyTree(dependencies, categories, raised) };
  };

export function treePair(parses: Sides<Parse>, ids: TreePair['ids'], links: readonly Link[]): TreePair {
  const targetsOf = parses.source.heads.map((): number[] => []);
  for (const [source, target] of links.toSorted((a, b) => a[1] - b[1])) targetsOf[source].push(target);
  return { ...parses, ids, links, targetsOf };
}

/** The target token that a source node is aligned to: its head's, or else its first linked word's. */
export function counterpartOf({ head, from, to }: Tree, { targetsOf, target }: TreePair): number | undefined {
  let targets = targetsOf[head];
  for (let token = from; token < to && targets.length === 0; token++) targets = targetsOf[token];
  return targets.find((token) => !targets.includes(target.heads[token]));
}
