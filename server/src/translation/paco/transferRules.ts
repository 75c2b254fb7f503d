// Rules that reorder a node's daughters. They know categories and relations, and no words.

import { phrasesOf, type Tree } from '../../grammar/tree.ts';
import type { UsedRule } from '../../protocol/translation.ts';
import { InputError } from '../../text/inputError.ts';
import { isVersionLine, parseWeight, readRuleLines } from '../hybrid/ruleFile.ts';
import { counterpartOf, type TreePair } from './treebank.ts';

const VERSION = 1;
const PREAMBLE = `# Transfer rules for PaCo-MT: CATEGORY: source daughters -> target order = weight
# A rule of two daughters holds wherever they stand in that order; a longer one, for a node with just those daughters.
# A weight runs from 0 to 1. What a source's weights leave of 1 goes to shorter rules, and then to the source's order.
version ${VERSION}
`;

const FEWEST_USES = 3;
const LEAST_WEIGHT = 0.02;
/** As how many uses the shorter rules count against a rule's own. */
const DOUBT = 3;
const USUAL_SWAP = 0.05;

/** A second `obl` is `obl.2`. */
function numbered(relations: readonly string[]): string[] {
  return relations.map((relation, i) => {
    const earlier = relations.slice(0, i).filter((it) => it === relation).length;
    return earlier > 0 ? `${relation}.${earlier + 1}` : relation;
  });
}

const pairSource = (category: string, a: string, b: string): string => `${category}: ${a} ${a === b ? `${b}.2` : b}`;
const wholeSource = ({ category, daughters }: Tree): string =>
  `${category}: ${numbered(daughters.map(({ relation }) => relation)).join(' ')}`;

/** Visits each two daughters, the earlier first, that are aligned to different target words. */
export function forEachAlignedPair(
  node: Tree,
  pair: TreePair,
  visit: (a: Tree, b: Tree, isSwapped: boolean) => void,
): void {
  const places = node.daughters.map((daughter) => counterpartOf(daughter, pair));
  places.forEach((place, a) => {
    for (let b = a + 1; b < places.length; b++) {
      const other = places[b];
      if (place === undefined || other === undefined || place === other) continue;
      visit(node.daughters[a], node.daughters[b], other < place);
    }
  });
}

export function ruleLearner(): { add(pair: TreePair): void; finish(): string } {
  const sources = new Map<string, { uses: number; targets: Map<string, number> }>();
  function count(source: string, target: string | undefined): void {
    const seen = sources.get(source) ?? { uses: 0, targets: new Map<string, number>() };
    if (seen.uses++ === 0) sources.set(source, seen);
    if (target) seen.targets.set(target, (seen.targets.get(target) ?? 0) + 1);
  }
  return {
    add(pair) {
      for (const node of phrasesOf(pair.source.tree)) {
        forEachAlignedPair(node, pair, (a, b, isSwapped) => {
          const source = pairSource(node.category, a.relation, b.relation);
          count(source, isSwapped ? source.split(' ').slice(1).reverse().join(' ') : undefined);
        });
        if (node.daughters.length < 3) continue;
        const source = wholeSource(node);
        const names = source.split(' ').slice(1);
        const placed = node.daughters.map((it, i) => ({ name: names[i], place: counterpartOf(it, pair) ?? -1 }));
        const order = placed.filter(({ place }) => place >= 0).sort((a, b) => a.place - b.place);
        count(source, order.length > 1 ? order.map(({ name }) => name).join(' ') : undefined);
      }
    },
    finish() {
      const common = [...sources].filter(([, { uses }]) => uses >= FEWEST_USES).sort((a, b) => b[1].uses - a[1].uses);
      const lines = common.flatMap(([source, { uses, targets }]) => {
        const [, first, second, third] = source.split(' ');
        const weighted = third
          ? [...targets].map(([target, count]) => ({ target, count, weight: count / (uses + DOUBT) }))
          : [`${second} ${first}`].map((target) => {
              const count = targets.get(target) ?? 0;
              return { target, count, weight: (count + DOUBT * USUAL_SWAP) / (uses + DOUBT) };
            });
        return weighted
          .filter(({ weight }) => !third || weight >= LEAST_WEIGHT)
          .sort((a, b) => b.weight - a.weight)
          .map(
            (it) => `${source} -> ${it.target} = ${Math.max(it.weight, 1e-4).toFixed(4)}  # ${it.count} of ${uses}\n`,
          );
      });
      return `${PREAMBLE}\n${lines.join('')}`;
    },
  };
}

interface Rule {
  readonly source: string;
  readonly text: string;
  /** Each source daughter's place in the target, or -1 where the rule leaves that open. */
  readonly places: readonly number[];
  readonly weight: number;
}

export class TransferRules {
  readonly size: number;
  readonly #rules: Map<string, Rule[]>;

  /** Throws an InputError that names the line at fault. */
  constructor(text: string) {
    const rules: Rule[] = [];
    readRuleLines(text, (line) => isVersionLine(line, VERSION) || rules.push(parseRule(line)));
    this.size = rules.length;
    this.#rules = Map.groupBy(rules, ({ source }) => source);
  }

  /** Gives the probability that two of the node's daughters, the earlier first, change places. */
  swapsIn(node: Tree): (a: number, b: number) => number {
    const whole = this.#wholeRules(node);
    return (a, b) => {
      const own = this.#pairRules(node, a, b);
      return vote(whole, a, b, own.length > 0 ? vote(own, 0, 1, 0) : USUAL_SWAP);
    };
  }

  /** The rules that are likelier than not to move one of the node's daughters, or else the best for the whole node. */
  explain(node: Tree): UsedRule[] {
    const pairs = node.daughters.flatMap((_, b) =>
      node.daughters.slice(0, b).flatMap((_, a) => this.#pairRules(node, a, b)),
    );
    const moving = pairs.filter(({ places, weight }) => places[0] > places[1] && weight > 0.5);
    const best = this.#wholeRules(node).toSorted((a, b) => b.weight - a.weight);
    return [...new Set([...best.slice(0, 1), ...moving])].map(({ text, weight }) => ({ rule: text, weight }));
  }

  #wholeRules(node: Tree): Rule[] {
    return (node.daughters.length > 2 && this.#rules.get(wholeSource(node))) || [];
  }

  #pairRules({ category, daughters }: Tree, a: number, b: number): Rule[] {
    return this.#rules.get(pairSource(category, daughters[a].relation, daughters[b].relation)) ?? [];
  }
}

function vote(rules: readonly Rule[], a: number, b: number, otherwise: number): number {
  let [swapped, cast] = [0, 0];
  for (const { places, weight } of rules) {
    if (places[a] < 0 || places[b] < 0) continue;
    cast += weight;
    if (places[a] > places[b]) swapped += weight;
  }
  return cast > 1 ? swapped / cast : swapped + (1 - cast) * otherwise;
}

function parseRule(line: string): Rule {
  const [, category, left, right, weight = '1'] =
    /^(\w+) ?: ?(\S+(?: \S+)+?) ?(?:->|→) ?(.+?)(?: ?= ?(\S+))?$/.exec(line) ?? [];
  if (!category) throw new InputError('Expected a rule such as "VERB: obj head -> head obj = 0.9".');
  const [names, order] = [left, right].map((side) => numbered(side.toLowerCase().split(' ')));
  const stranger = order.find((name) => !names.includes(name));
  if (stranger) throw new InputError(`"${stranger}" stands on the right but not on the left.`);
  const source = `${category.toUpperCase()}: ${names.join(' ')}`;
  return {
    source,
    text: `${source} -> ${right}`,
    places: names.map((name) => order.indexOf(name)),
    weight: parseWeight(weight),
  };
}
