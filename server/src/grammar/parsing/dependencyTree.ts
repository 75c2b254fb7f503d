import type { PartOfSpeech } from '../taggedText.ts';
import { HEAD, type Tree, treeOver, wordTree } from '../tree.ts';
import type { Dependencies } from './parser.ts';

/**
 * Each word that has dependants becomes a phrase of itself and theirs. A word that opens a phrase in one of the
 * `raised` relations becomes the phrase's sister, as `obl-case`: a preposition then stands beside the verb that selects it.
 */
export function dependencyTree(
  { heads, relations }: Dependencies,
  categories: readonly PartOfSpeech[],
  raised: readonly string[] = [],
): Tree {
  const members = heads.map((): number[] => []);
  heads.forEach((head, token) => {
    members[token].push(token);
    members[head]?.push(token);
  });

  function build(token: number): Tree[] {
    const relation = relations[token];
    const daughters = members[token].flatMap((member) =>
      member === token ? wordTree(token, categories[token], HEAD) : build(member),
    );
    const kept = heads[token] < 0 ? 0 : daughters.findIndex((it) => !raised.includes(it.relation));
    return [
      ...daughters.slice(0, kept).map((it) => ({ ...it, relation: `${relation}-${it.relation}` })),
      treeOver(daughters.slice(kept), categories[token], relation),
    ];
  }
  return build(heads.indexOf(-1))[0];
}
