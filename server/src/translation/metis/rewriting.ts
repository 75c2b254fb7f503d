// A transfer rule rewrites a run of a phrase's daughters: `FINITE ... niet -> 1 3 2`.
import { parseFeatures } from '../../grammar/conllu.ts';
import { isVerb } from '../../grammar/shallow/chunks.ts';
import { MOST_DAUGHTERS } from '../../grammar/tree.ts';
import { InputError } from '../../text/inputError.ts';
import { PHRASES, parseTest, type Test } from './conditions.ts';
import { type Node, type NodeFeatures, phraseOf, withFeatures } from './node.ts';

export interface Rewriting {
  readonly isAnchored: boolean;
  /** A gap has no test. */
  readonly pattern: readonly { readonly test?: Test; readonly isOptional: boolean }[];
  readonly result: readonly Output[];
}

/** What was matched at a place, a new word, or a group. */
interface Output {
  readonly place?: number;
  readonly word?: string;
  readonly group?: string;
  readonly members: readonly Output[];
  readonly changes: NodeFeatures;
  /** The place that it takes its missing person and number from, and as a verb its tense. */
  readonly donor?: number;
}

const AGREEING = ['Person', 'Number'];
const VERBAL = [...AGREEING, 'Tense', 'Mood', 'VerbForm'];
/** Matching takes time that grows as this power of the daughters. */
const MOST_CHOICES = 3;
const MOST_OPTIONAL = 6;

export function parseRewriting(left: string, right: string, named: ReadonlyMap<string, Test>): Rewriting {
  const pattern = left
    .replace(/^\^ ?/, '')
    .split(' ')
    .map((item) =>
      item === '...'
        ? { isOptional: true }
        : { test: parseTest(item.replace(/(?<=.)\?$/, ''), named), isOptional: /.\?$/.test(item) },
    );
  const gaps = pattern.filter(({ test }) => !test).length;
  if (gaps > MOST_CHOICES || pattern.filter(({ isOptional }) => isOptional).length > MOST_OPTIONAL) {
    throw new InputError(`A rule may have ${MOST_OPTIONAL} optional parts, of which ${MOST_CHOICES} gaps.`);
  }
  const placeOf = (digits: string) => {
    if (!pattern[Number(digits) - 1]) throw new InputError(`The left side has no part ${digits}.`);
    return Number(digits) - 1;
  };
  const parseOutputs = (text: string): Output[] =>
    (text.match(/\w+\([^()]*\)|(?:\{[^{}]*\}|\S)+/g) ?? []).map((item) => {
      const [, group, inner] = /^(\w+)\((.*)\)$/.exec(item) ?? [];
      if (PHRASES.includes(group)) return { group, members: parseOutputs(inner), changes: {} };
      const [found, place, word, changes = '', donor] =
        /^(?:(\d+)|"([^"]+)")(?:\{(.*)\})?(?:<(\d+))?$/.exec(item) ?? [];
      if (!found) throw new InputError(`Expected something like 2, 2{Tense=Past}<1, "do"<2 or VG(1 3), not ${item}.`);
      return {
        place: place ? placeOf(place) : undefined,
        word,
        members: [],
        changes: parseChanges(changes),
        donor: donor ? placeOf(donor) : undefined,
      };
    });
  return { isAnchored: left.startsWith('^'), pattern, result: parseOutputs(right) };
}

export function parseChanges(text: string): NodeFeatures {
  const pairs = text.split(' ').filter(Boolean);
  const odd = pairs.find((pair) => !/^\w+=[^=|]+$/.test(pair));
  if (odd) throw new InputError(`Expected a feature such as Tense=Past, not ${odd}.`);
  return parseFeatures(pairs.join('|'));
}

/** Rewrites the first match, and goes on while that shortens the list. Undefined where nothing matches. */
export function rewrite(daughters: readonly Node[], rewriting: Rewriting): Node[] | undefined {
  for (let from = 0; from < (rewriting.isAnchored ? 1 : daughters.length); from++) {
    const runs = match(daughters, from, rewriting.pattern, 0);
    if (!runs) continue;
    const made = rewriting.result.flatMap((output) => build(output, runs));
    const result = daughters.toSpliced(from, runs.flat().length, ...made);
    if (result.length === 0 || result.length > 1.5 * MOST_DAUGHTERS) return undefined;
    return (result.length < daughters.length && rewrite(result, rewriting)) || result;
  }
  return undefined;
}

/** The daughters that each part of the pattern takes. A gap takes as few as it can. */
function match(
  daughters: readonly Node[],
  at: number,
  pattern: Rewriting['pattern'],
  part: number,
): Node[][] | undefined {
  if (part === pattern.length) return [];
  const { test, isOptional } = pattern[part];
  const taking = (count: number) => {
    const rest = match(daughters, at + count, pattern, part + 1);
    return rest && [daughters.slice(at, at + count), ...rest];
  };
  if (test) return (at < daughters.length && test(daughters[at]) && taking(1)) || (isOptional ? taking(0) : undefined);
  for (let count = 0; at + count <= daughters.length; count++) {
    const runs = taking(count);
    if (runs) return runs;
  }
  return undefined;
}

function build({ place, word, group, members, changes, donor }: Output, runs: readonly Node[][]): Node[] {
  if (group) {
    const inner = members.flatMap((it) => build(it, runs)).flatMap((it) => (it.category === group ? it.daughters : it));
    if (inner.length < 2 || inner.length > MOST_DAUGHTERS) return inner;
    const daughters = inner.map((it, i) => ({ ...it, isHead: i === inner.length - 1 }));
    return [
      {
        ...phraseOf(
          group,
          inner.some(({ isHead }) => isHead),
          daughters,
        ),
        isFinal: true,
      },
    ];
  }
  const given = donor === undefined ? undefined : runs[donor].at(0);
  return (word ? [newWord(word, given)] : runs[place as number]).map((node) => {
    const taken = (isVerb(node) ? VERBAL : AGREEING).filter((name) => given?.features[name] && !node.features[name]);
    const all = { ...Object.fromEntries(taken.map((name) => [name, given?.features[name]])), ...changes };
    return Object.keys(all).length > 0 ? withFeatures(node, all) : node;
  });
}

/** A word that takes a verb's features is an auxiliary. */
function newWord(text: string, donor: Node | undefined): Node {
  const pos = donor?.features.VerbForm ? 'AUX' : 'X';
  const translations = [{ text, weight: 1, origin: 'from a rule' }];
  return { category: pos, pos, isHead: false, features: { Lemma: text }, daughters: [], tokens: [], translations };
}
