// Finds a word's translations, and the entries of several words, which need not stand together.

import { isVerb } from '../../grammar/shallow/chunks.ts';
import { CLAUSES } from '../../grammar/shallow/clauses.ts';
import { type Node, phraseOf, type Translation, wordsOf } from './node.ts';
import type { Rules } from './rules.ts';

/** Source words, with spaces between, and their weighted translations. */
export type Entries = readonly [source: string, translations: [target: string, weight: number][]][];

interface Expression {
  readonly words: readonly string[];
  readonly translations: readonly Translation[];
}

export const FROM_DICTIONARY = 'from the dictionary';

const SHORTEST_PART = 3;
const LONGEST_COMPOUND = 40;
const MOST_OF_PART = 2;
/** What may stand between the parts of a compound. */
const JOINTS = ['', 's', 'en', 'e', 'n', '-'];

const keysOf = ({ features }: Node): string[] =>
  [features.Form, features.Lemma, features.Also].flatMap((key) => key ?? []);

export class Lexicon {
  readonly #rules: Rules;
  readonly #entries: Map<string, readonly Translation[]>;
  /** By their longest word. */
  readonly #expressions: Map<string, Expression[]>;

  constructor(entries: Entries, rules: Rules) {
    this.#rules = rules;
    this.#entries = new Map<string, readonly Translation[]>(
      entries.map(([source, targets]) => [
        source,
        targets.map(([text, weight]) => ({ text, weight, origin: FROM_DICTIONARY })),
      ]),
    );
    for (const [source, translations] of rules.expressions) this.#entries.set(source, translations);
    this.#expressions = Map.groupBy(
      [...this.#entries].flatMap(([source, translations]) =>
        source.includes(' ') ? { words: source.split(' '), translations } : [],
      ),
      ({ words }) => words.reduce((longest, word) => (word.length > longest.length ? word : longest)),
    );
  }

  /** Undefined for an unknown word. */
  translationsOf(word: Node): readonly Translation[] | undefined {
    const own = word.translations ?? this.#rules.translationsOf(word);
    if (own) return own;
    const { Form = '', Lemma = '' } = word.features;
    if (word.category === 'PROPN') return this.#entries.get(Form);
    const found = this.#entries.get(Lemma) ?? [];
    // A verb's form may be the lemma of a noun.
    const asWritten = Form === Lemma || (isVerb(word) && found.length > 0) ? [] : (this.#entries.get(Form) ?? []);
    const all = [...found, ...asWritten];
    return all.length > 0 ? all : word.category === 'NOUN' ? this.#asCompound(Lemma) : undefined;
  }

  /** Joins a verb to the particle that stands apart from it, where the two make a word of the dictionary. */
  withParticleJoined(clause: Node): Node {
    const verb = clause.daughters.find((it) => isVerb(it) && it.features.VerbForm === 'Fin');
    const later = verb ? clause.daughters.slice(clause.daughters.indexOf(verb) + 1) : [];
    if (!verb || later.some(isVerb)) return clause;
    const lemmaWith = ({ features }: Node) => `${features.Form}${verb.features.Lemma}`;
    const joinedTo = (particle: Node) => {
      const features = { ...verb.features, Form: lemmaWith(particle), Lemma: lemmaWith(particle) };
      return { ...verb, category: 'VERB', pos: 'VERB', features, tokens: [...verb.tokens, ...particle.tokens] };
    };
    const particle = later.findLast(
      (it) => ['ADP', 'ADV', 'ADJ'].includes(it.category) && this.translationsOf(joinedTo(it)),
    );
    return particle ? replaced(clause, verb, joinedTo(particle), [particle]) : clause;
  }

  /** Makes one word of each entry of several, the longest first. With a verb, its words may stand anywhere in the clause. */
  withExpressionsJoined(phrase: Node): Node {
    const words = wordsOf(phrase).filter(({ translations }) => !translations);
    const keys = new Set(words.flatMap(keysOf));
    const possible = [...keys]
      .flatMap((key) => this.#expressions.get(key) ?? [])
      .filter((it) => it.words.every((word) => keys.has(word)))
      .sort((a, b) => b.words.length - a.words.length);
    const free = new Set(words);
    let joined = phrase;
    for (const { words: wanted, translations } of possible) {
      const found = findWords(wanted, [...free]);
      if (!found) continue;
      const anchor = found.findLast(isVerb) ?? found.findLast(({ category }) => category === 'NOUN') ?? found[0];
      const features = { ...anchor.features, Form: wanted.join(' '), Lemma: wanted.join(' ') };
      const tokens = found.flatMap((it) => it.tokens).sort((a, b) => a - b);
      const pos = isVerb(anchor) ? 'VERB' : anchor.category;
      joined = replaced(joined, anchor, { ...anchor, category: pos, pos, features, tokens, translations }, found);
      for (const word of found) free.delete(word);
    }
    return joined;
  }

  #asCompound(word: string): Translation[] | undefined {
    for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART && word.length <= LONGEST_COMPOUND; cut++) {
      const start = word.slice(0, cut);
      const joint = JOINTS.find((it) => start.endsWith(it) && this.#entries.has(start.slice(0, cut - it.length)));
      const [firsts, lasts] = [start.slice(0, cut - (joint?.length ?? 0)), word.slice(cut)].map((part) =>
        part.length < SHORTEST_PART ? [] : (this.#entries.get(part)?.slice(0, MOST_OF_PART) ?? []),
      );
      const origin = 'from the parts of a compound';
      const both = firsts.flatMap((a) =>
        lasts.map((b) => ({ text: `${a.text} ${b.text}`, weight: a.weight * b.weight, origin })),
      );
      if (both.length > 0) return both;
    }
    return undefined;
  }
}

function findWords(wanted: readonly string[], words: readonly Node[]): Node[] | undefined {
  const isRun = (run: readonly Node[]) =>
    run.every((word, i) => i === 0 || word.tokens[0] === run[i - 1].tokens[0] + 1);
  for (let from = 0; from + wanted.length <= words.length; from++) {
    const run = words.slice(from, from + wanted.length);
    if (run.every((word, i) => keysOf(word).includes(wanted[i])) && isRun(run)) return run;
  }
  const found = wanted.flatMap((key) => words.find((word) => keysOf(word).includes(key)) ?? []);
  const hasVerb = found.some((word) => isVerb(word) && wanted.includes(word.features.Lemma ?? ''));
  return hasVerb && new Set(found).size === wanted.length ? found : undefined;
}

/** Puts one word for another and leaves out some more. A chunk that is left with one daughter gives way to her. */
function replaced(phrase: Node, old: Node, word: Node, gone: readonly Node[]): Node {
  const within = (node: Node): Node[] => {
    if (node === old) return [word];
    if (node.daughters.length === 0 || CLAUSES.includes(node.category)) return gone.includes(node) ? [] : [node];
    const daughters = node.daughters.flatMap(within);
    if (daughters.length > 1) return [phraseOf(node.category, node.isHead, daughters)];
    return daughters.map((it) => (it.isHead === node.isHead ? it : { ...it, isHead: node.isHead }));
  };
  return phraseOf(phrase.category, phrase.isHead, phrase.daughters.flatMap(within));
}
