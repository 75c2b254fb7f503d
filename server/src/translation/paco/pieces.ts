// Puts entries of the dictionary in their place in a sentence: links their words to the source's, and weighs them.

import { hashText } from '../../collections/hash.ts';
import { HEAD, type Tree } from '../../grammar/tree.ts';
import { sumOf } from '../../learning/statistics.ts';
import { counted } from '../../protocol/wording.ts';
import type { Piece, TargetWord } from '../hybrid/bag.ts';
import { NOTHING, textOf } from '../hybrid/explanation.ts';
import type { Match, Translation } from './dictionary.ts';
import type { Parse } from './treebank.ts';
import { gainFeatures, NO_WORD, type WordChoice, type wordChooser } from './wordChoice.ts';

/** Taken from each count, as rare entries are overrated. */
const DISCOUNT = 0.6;

/** An entry's target: forms, and the indexes of the daughters in its slots. */
type Target = readonly (string | number)[];
type PieceMaker = (target: Target, counts: Omit<Translation, 'symbols'>, note?: string) => Piece;

/** What the pieces of one sentence share. */
interface Setting {
  readonly parse: Parse;
  readonly choose: ReturnType<typeof wordChooser>;
  /** The hash of each target word's commonest category. */
  readonly categories: ReadonlyMap<string, number>;
}

export function piecesAt({ parse, choose, categories }: Setting, node: Tree, { covers, slots }: Match): PieceMaker {
  const { words } = parse.sentence;
  const members = node.daughters.length > 0 ? node.daughters : [node];
  const covered = [...members.keys()].filter((i) => covers & (1 << i));
  const worded = covered.filter((i) => !slots.includes(i));
  const tokens: number[] = [];
  for (const i of worded) for (let token = members[i].from; token < members[i].to; token++) tokens.push(token);
  const hasGaps = covered[covered.length - 1] - covered[0] >= covered.length;
  const show = (i: number) => (slots.includes(i) ? `[${members[i].relation}]` : textOf(members[i], parse));

  return (target, { count, sourceCount, targetCount }, note) => {
    const forms = target.filter((item) => typeof item === 'string');
    const hashes = [...forms.map(hashText), NO_WORD];
    const table = tokens.map((token) => hashes.map((hash) => choose(token, hash)));
    // Each source word is linked to the target word, or to none, that it goes with best.
    const chosen = table.map(indexOfBest);
    const isOneToOne = tokens.length === 1 && forms.length === 1;
    const targetWords = forms.map((form, at): TargetWord => {
      const sources = isOneToOne ? tokens : tokens.filter((token, i) => chosen[i] === at || words[token].form === form);
      const headed = worded.filter((i) => sources.includes(members[i].head));
      const heads = headed.find((i) => members[i].relation === HEAD) ?? headed.at(0);
      return { form, id: hashes[at], key: hashes[at], category: categories.get(form) ?? 0, sources, heads };
    });
    const bestForward = (at: number) =>
      table.reduce((best, row) => Math.max(best, row[at].forward), choose(-1, hashes[at]).forward);
    let next = 0;
    return {
      covers,
      items: target.map((item) => (typeof item === 'string' ? targetWords[next++] : item)),
      features: {
        forward: Math.log((count - DISCOUNT) / sourceCount),
        backward: forms.length === 0 ? 0 : Math.log((count - DISCOUNT) / targetCount),
        wordsForward: sumOf(forms.keys(), (at) => Math.log(bestForward(at))),
        wordsBackward: sumOf(table, (row) => Math.log(row.reduce((best, it) => Math.max(best, it.backward), 0))),
        entries: 1,
        rarity: 1 / count,
        gaps: Number(hasGaps),
        slots: slots.length,
        dropped: Number(forms.length === 0),
        ...gainFeatures(table.map((row, i) => row[chosen[i]])),
      },
      entry: () => ({
        source: covered.map((i, at) => (at > 0 && covered[at - 1] < i - 1 ? `… ${show(i)}` : show(i))).join(' '),
        target: target.map((item) => (typeof item === 'string' ? item : show(item))).join(' ') || NOTHING,
        weight: count / sourceCount,
        note: note ?? `seen ${counted(count, 'time')}`,
      }),
    };
  };
}

function indexOfBest(choices: readonly WordChoice[]): number {
  const scoreAt = (at: number) => choices[at].forward * choices[at].backward;
  return choices.reduce((best, _, at) => (scoreAt(at) > scoreAt(best) ? at : best), 0);
}
