// Matches a source tree against the dictionary from the top down, and orders what is left by the transfer rules.

import { hashText } from '../../collections/hash.ts';
import { StoredCounts } from '../../collections/tally.ts';
import { HEAD, type Tree } from '../../grammar/tree.ts';
import { logit } from '../../learning/statistics.ts';
import { type Bag, type Piece, precedenceOf } from '../hybrid/bag.ts';
import { textOf } from '../hybrid/explanation.ts';
import { type Match, TreeDictionary } from './dictionary.ts';
import type { PacoModel } from './model.ts';
import { piecesAt } from './pieces.ts';
import type { TransferRules } from './transferRules.ts';
import type { Parse } from './treebank.ts';
import { wordChooser } from './wordChoice.ts';
import { swapShift } from './wordedOrder.ts';

const TRANSLATIONS_OF_WORD = 12;
const TRANSLATIONS_OF_MORE = 5;
/** Keeps the log odds of a rule of weight 0 or 1 finite, though beyond what anything else outweighs. */
const NEARLY_CERTAIN = 1 - 1e-15;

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
  const [wordChoices, swaps] = [new StoredCounts(model.wordChoices), new StoredCounts(model.swaps)];
  const sourceIds = new Map(model.words.source.map((word, id) => [word, id]));
  const [spare, relations] = [new Map(model.spare), new Map(model.relations)];
  const categories = new Map(model.categories.map(([form, category]) => [form, hashText(category)]));

  return (parse: Parse): Transfer => {
    const { words, lemmas } = parse.sentence;
    const ids = words.map(({ form }) => sourceIds.get(form) ?? sourceIds.size);
    const setting = { parse, choose: wordChooser(parse, wordChoices), categories };

    function piecesOf(node: Tree, match: Match, limit: number, note?: string): Piece[] {
      if (match.source === 0) return [];
      const pieceOf = piecesAt(setting, node, match);
      return dictionary.translations(match.source, limit).flatMap((translation) => {
        const target = translation.symbols.map((it) => (it < 0 ? match.slots[-1 - it] : model.words.target[it]));
        // With its head, a phrase always keeps a word.
        const mayVanish = node !== parse.tree && node.relation !== HEAD;
        return target.length > 0 || mayVanish ? pieceOf(target, translation, note) : [];
      });
    }

    function wordPieces(word: Tree): Piece[] {
      const match = { source: dictionary.node(word, ids), covers: 1, slots: [] };
      const own = piecesOf(word, match, TRANSLATIONS_OF_WORD);
      if (own.some(({ items }) => items.length > 0)) return own;
      const { form } = words[word.head];
      const known = spare.get(form) ?? (word.category === 'PROPN' ? undefined : spare.get(lemmas[word.head].text));
      const note = known ? 'from word links or a dictionary' : 'not known, so copied';
      const pieceOf = piecesAt(setting, word, match);
      const others = (known ?? [[form, 1] as const]).map(([target, weight]) => {
        const counts = { count: 1, sourceCount: 1 / weight, targetCount: 1 };
        return pieceOf(known ? sentenceOf(target) : [form], counts, note);
      });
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
