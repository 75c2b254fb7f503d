// A shallow parse: main clauses (CLAUSE), with subordinate (SUB) and relative (REL) clauses inside them, made of chunks.
import type { Tag, TaggedText } from '../taggedText.ts';
import { type Tree, treeOver, wordTree } from '../tree.ts';
import { chunk, chunkOf, isVerb } from './chunks.ts';

export const CLAUSES = ['CLAUSE', 'SUB', 'REL'];

interface OpenClause {
  readonly category: string;
  readonly units: Tree[];
  /** How many of the units there were up to its verb; 0 while it has none. */
  verbEnd: number;
}

/** `openers` are forms that may open a clause though they are no conjunction or relative pronoun: "where", "om". */
export function shallowTree(sentence: TaggedText, tagSet: readonly Tag[], openers: ReadonlySet<string>): Tree {
  const tags = sentence.words.map((_, token) => tagSet[sentence.tags[token]]);
  const isTensed = (token: number) => tags[token].features.VerbForm === 'Fin';
  const isMarkedInfinitive = (token: number) =>
    tags[token].features.VerbForm === 'Inf' && ['ADP', 'PART'].includes(tags[token - 1]?.pos);
  // For each token, whether a verb that can carry a clause comes before the next punctuation or conjunction.
  const hasVerbAhead = tags.map(() => false);
  for (let token = tags.length - 2; token >= 0; token--) {
    const next = token + 1;
    const isBarrier = tags[next].pos === 'PUNCT' || tags[next].pos === 'SCONJ';
    hasVerbAhead[token] = isTensed(next) || isMarkedInfinitive(next) || (!isBarrier && hasVerbAhead[next]);
  }

  const done: Tree[] = [];
  const open: OpenClause[] = [{ category: 'CLAUSE', units: [], verbEnd: 0 }];
  const current = () => open[open.length - 1];
  function close(): void {
    const { category, units } = open.pop() as OpenClause;
    // A preposition that opens a clause is no part of the chunk after it.
    const opener = category === 'SUB' ? units.splice(0, 1) : [];
    const chunks = [...opener, ...chunk(units, tags)];
    const main = chunks.findLastIndex(isVerb);
    if (chunks.length > 0) (open.at(-1)?.units ?? done).push(chunkOf(chunks, category, Math.max(0, main)));
  }

  /** A second finite verb ends an inner clause, or starts the next main clause at the comma or conjunction before it. */
  function makeRoomForVerb(): void {
    while (current().verbEnd > 0) {
      const { units, verbEnd } = current();
      const joint = units.findLastIndex(({ category }) => category === 'PUNCT' || category === 'CCONJ');
      const moved = units.splice(joint >= verbEnd ? joint : units.length);
      close();
      if (open.length === 0) {
        done.push(...moved.splice(0, 1));
        open.push({ category: 'CLAUSE', units: [], verbEnd: 0 });
      }
      current().units.push(...moved);
    }
  }

  tags.forEach(({ pos, features }, token) => {
    const isRelative = features.PronType === 'Rel';
    const mayOpen = current().verbEnd > 0 && openers.has(sentence.words[token].form);
    if (hasVerbAhead[token] && (pos === 'SCONJ' || (isRelative && token > 0) || mayOpen)) {
      open.push({ category: isRelative ? 'REL' : 'SUB', units: [], verbEnd: 0 });
    } else if (isTensed(token)) makeRoomForVerb();
    else if (pos === 'PUNCT') while (open.length > 1 && (current().verbEnd > 0 || token === tags.length - 1)) close();
    const clause = current();
    clause.units.push(wordTree(token, pos, ''));
    if (isTensed(token) || (open.length > 1 && isMarkedInfinitive(token))) clause.verbEnd ||= clause.units.length;
  });
  while (open.length > 0) close();
  return treeOver(done, 'SENTENCE', '');
}
