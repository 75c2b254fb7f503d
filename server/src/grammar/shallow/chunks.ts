// Finds noun, prepositional, adjectival and infinitive chunks by parts of speech alone.
import type { Tag } from '../taggedText.ts';
import { HEAD, type Tree, treeOver } from '../tree.ts';

export const isVerb = ({ category }: Pick<Tree, 'category'>): boolean => category === 'VERB' || category === 'AUX';
const isNoun = (category: string | undefined): boolean => category === 'NOUN' || category === 'PROPN';

/** Makes a phrase whose head is the daughter at `head`. */
export const chunkOf = (daughters: readonly Tree[], category: string, head: number): Tree =>
  treeOver(daughters.with(head, { ...(daughters.at(head) as Tree), relation: HEAD }), category, '');

/** `units` are the words and inner clauses of one clause, and `tags` those of the sentence's tokens. */
export function chunk(units: readonly Tree[], tags: readonly Tag[]): Tree[] {
  const categoryAt = (at: number) => units[at]?.category;
  const featuresAt = (at: number) => tags[units[at].head].features;

  /** The end of the noun chunk that starts here; `from` itself where none does. */
  function nounChunkEnd(from: number): number {
    let at = from;
    while (categoryAt(at) === 'DET' || (categoryAt(at) === 'PRON' && featuresAt(at).Poss)) at++;
    const isDetermined = at > from;
    const modifies = (category: string | undefined) =>
      category === 'ADJ' ||
      category === 'NUM' ||
      (isDetermined && category === 'ADV' && categoryAt(at + 1) === 'ADJ') ||
      (isDetermined && category === 'VERB' && featuresAt(at).VerbForm === 'Part' && isNoun(categoryAt(at + 1)));
    while (modifies(categoryAt(at))) at++;
    const noun = categoryAt(at);
    if (!isNoun(noun)) return isDetermined && categoryAt(at - 1) !== 'DET' ? at : from;
    while (categoryAt(at) === noun) at++;
    return at;
  }

  function chunkAt(from: number): Tree[] {
    const category = categoryAt(from);
    const next = categoryAt(from + 1);
    const end = nounChunkEnd(from);
    if (end > from) return units.slice(from, end);
    if (category === 'ADV' && next === 'ADJ' && nounChunkEnd(from + 1) === from + 1) return units.slice(from, from + 2);
    return [units[from]];
  }

  const chunks: Tree[] = [];
  for (let at = 0; at < units.length;) {
    const words = chunkAt(at);
    at += words.length;
    let found = chunkOf(words, words[0].category === 'ADV' ? 'AP' : 'NP', -1);
    if (categoryAt(at) === 'REL' && isNominal(found)) found = chunkOf([found, units[at++]], 'NP', 0);
    const before = chunks.at(-1);
    if (before?.category === 'ADP' && isVerb(found) && featuresAt(at - 1).VerbForm === 'Inf') {
      found = chunkOf([chunks.pop() as Tree, found], 'IP', 1);
    } else if (before?.category === 'ADP' && isNominal(found)) found = chunkOf([chunks.pop() as Tree, found], 'PP', 0);
    chunks.push(found);
  }
  return chunks;
}

const isNominal = ({ category }: Tree): boolean => isNoun(category) || ['NP', 'PRON', 'NUM'].includes(category);
