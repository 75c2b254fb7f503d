// Matches a source tree against the dictionary from the top down, and orders what is left by the transfer rules.
import { HEAD, type Tree } from '../../grammar/tree.ts';
import { logit, sumOf } from '../../learning/statistics.ts';
import { Tally } from '../../learning/tally.ts';
import { counted } from '../../protocol/wording.ts';
import { hashText } from '../../text/hash.ts';
import { type Bag, type Piece, precedenceOf, type TargetWord } from '../hybrid/bag.ts';
import { NOTHING, textOf } from '../hybrid/pipeline.ts';
import { type Match, type Translation, TreeDictionary } from './dictionary.ts';
import type { PacoModel } from './model.ts';
import type { TransferRules } from './transferRules.ts';
import type { Parse } from './treebank.ts';
import { gainFeatures, NO_WORD, wordChooser } from './wordChoice.ts';
import { swapShift } from './wordedOrder.ts';

const TRANSLATIONS_OF_WORD = 12;
const TRANSLATIONS_OF_MORE = 5;
/** Entries with slots are many, and most of those seen once are slips of the aligner. */
const FEWEST_USES_WITH_SLOTS = 2;
/** Taken from each count, as rare entries are overrated. */
const DISCOUNT = 0.6;
/** Keeps the log odds of a rule of weight 0 or 1 finite, though beyond what anything else outweighs. */
const NEARLY_CERTAIN = 1 - 1e-15;

/** An entry's target: forms, and the indexes of the daughters in its slots. */
type Target = readonly (string | number)[];
type Counts = Omit<Translation, 'symbols'>;

export interface Transfer {
  readonly bag: Bag;
  /** The translations of the whole sentence in the training text, the commonest first. */
  readonly remembered: readonly Piece[];
}

export function createTransfer(
  model: PacoModel,
  rules: TransferRules,
  sentenceOf: (text: string) => readonly string[],
) {
  const dictionary = new TreeDictionary(model.dictionary);
  const [wordChoices, swaps] = [new Tally(model.wordChoices), new Tally(model.swaps)];
  const sourceIds = new Map(model.words.source.map((word, id) => [word, id]));
  const [spare, relations] = [new Map(model.spare), new Map(model.relations)];
  const categories = new Map(model.categories.map(([form, category]) => [form, hashText(category)]));

  return (parse: Parse): Transfer => {
    const { words, lemmas } = parse.sentence;
    const ids = words.map(({ form }) => sourceIds.get(form) ?? sourceIds.size);
    const choose = wordChooser(parse, wordChoices);

    function pieceOf(
      node: Tree,
      { covers, slots }: Omit<Match, 'source'>,
      target: Target,
      counts: Counts,
      note?: string,
    ): Piece {
      const members = node.daughters.length > 0 ? node.daughters : [node];
      const worded = [...members.keys()].filter((i) => covers & (1 << i) && !slots.includes(i));
      const tokens = worded.flatMap((i) =>
        Array.from({ length: members[i].to - members[i].from }, (_, at) => members[i].from + at),
      );
      const forms = target.filter((item) => typeof item === 'string');
      const hashes = forms.map(hashText);
      const table = tokens.map((token) => [...hashes, NO_WORD].map((hash) => choose(token, hash)));
      // Each source word is linked to the target word, or to none, that it goes with best.
      const chosen = table.map((row) => indexOfBest(row.map(({ forward, backward }) => forward * backward)));
      const targetWords = forms.map((form, at): TargetWord => {
        const linked = tokens.filter((token, i) => chosen[i] === at || words[token].form === form);
        const sources = tokens.length === 1 && forms.length === 1 ? tokens : linked;
        const headed = worded.filter((i) => sources.includes(members[i].head));
        const heads = headed.find((i) => members[i].relation === HEAD) ?? headed.at(0);
        return { form, id: hashes[at], key: hashes[at], category: categories.get(form) ?? 0, sources, heads };
      });
      const { count, sourceCount, targetCount } = counts;
      const run = covers / (covers & -covers);
      let next = 0;
      return {
        covers,
        items: target.map((item) => (typeof item === 'string' ? targetWords[next++] : item)),
        features: {
          forward: Math.log((count - DISCOUNT) / sourceCount),
          backward: forms.length === 0 ? 0 : Math.log((count - DISCOUNT) / targetCount),
          wordsForward: sumOf(hashes.keys(), (at) =>
            Math.log(Math.max(choose(-1, hashes[at]).forward, ...table.map((row) => row[at].forward))),
          ),
          wordsBackward: sumOf(table, (row) => Math.log(Math.max(...row.map(({ backward }) => backward)))),
          entries: 1,
          rarity: 1 / count,
          gaps: run & (run + 1) ? 1 : 0,
          slots: slots.length,
          dropped: forms.length === 0 ? 1 : 0,
          ...gainFeatures(table.map((row, i) => row[chosen[i]])),
        },
        entry() {
          const show = (i: number) => (slots.includes(i) ? `[${members[i].relation}]` : textOf(members[i], parse));
          const covered = [...members.keys()].filter((i) => covers & (1 << i));
          return {
            source: covered.map((i, at) => (at > 0 && covered[at - 1] < i - 1 ? `… ${show(i)}` : show(i))).join(' '),
            target: target.map((item) => (typeof item === 'string' ? item : show(item))).join(' ') || NOTHING,
            weight: count / sourceCount,
            note: note ?? `seen ${counted(count, 'time')}`,
          };
        },
      };
    }

    function piecesOf(node: Tree, match: Match, limit: number, note?: string): Piece[] {
      if (match.source === 0) return [];
      return dictionary.translations(match.source, limit).flatMap((translation) => {
        if (match.slots.length > 0 && translation.count < FEWEST_USES_WITH_SLOTS) return [];
        const target = translation.symbols.map((it) => (it < 0 ? match.slots[-1 - it] : model.words.target[it]));
        // With its head, a phrase always keeps a word.
        const mayVanish = node !== parse.tree && node.relation !== HEAD;
        return target.length > 0 || mayVanish ? pieceOf(node, match, target, translation, note) : [];
      });
    }

    function wordPieces(word: Tree): Piece[] {
      const match = { source: dictionary.node(word, ids), covers: 1, slots: [] };
      const own = piecesOf(word, match, TRANSLATIONS_OF_WORD);
      if (own.some(({ items }) => items.length > 0)) return own;
      const { form } = words[word.head];
      const known = spare.get(form) ?? (word.category === 'PROPN' ? undefined : spare.get(lemmas[word.head].text));
      const note = known ? 'from word links or a dictionary' : 'not known, so copied';
      const others = (known ?? [[form, 1] as const]).map(([target, weight]) =>
        pieceOf(
          word,
          match,
          known ? sentenceOf(target) : [form],
          { count: 1, sourceCount: 1 / weight, targetCount: 1 },
          note,
        ),
      );
      return [...own, ...others];
    }

    function bagOf(node: Tree): Bag {
      const { daughters } = node;
      const relation = relations.get(node.relation) ?? node.relation;
      const label = `${relation} ${node.category}`;
      if (daughters.length === 0) return { label, relation, members: [], pieces: wordPieces(node), precedence: [] };
      const swapOf = rules.swapsIn(node);
      const keeps = (a: number, b: number) => Math.max(1 - NEARLY_CERTAIN, Math.min(NEARLY_CERTAIN, 1 - swapOf(a, b)));
      return {
        label,
        relation,
        pieces: dictionary.matches(node, ids).flatMap((match) => piecesOf(node, match, TRANSLATIONS_OF_MORE)),
        members: daughters.map(bagOf),
        precedence: precedenceOf(
          daughters.length,
          (a, b) => logit(keeps(a, b)) - swapShift(node, daughters[a], daughters[b], parse, swaps),
        ),
        rules: () => rules.explain(node).map((rule) => ({ ...rule, text: textOf(node, parse) })),
      };
    }

    const whole = { source: dictionary.sentence(ids), covers: 1, slots: [] };
    const sentence = { ...parse.tree, daughters: [] };
    return {
      bag: bagOf(parse.tree),
      remembered: piecesOf(sentence, whole, TRANSLATIONS_OF_MORE, 'a whole sentence of the memory'),
    };
  };
}

const indexOfBest = (scores: readonly number[]): number => scores.indexOf(Math.max(...scores));
