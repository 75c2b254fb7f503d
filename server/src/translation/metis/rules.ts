// Reads the rule file of METIS-II, whose notation is described in docs/transfer-rules.md.
import { InputError } from '../../text/inputError.ts';
import { wordForm } from '../../text/typography.ts';
import { isVersionLine, parseWeight, readRuleLines } from '../hybrid/ruleFile.ts';
import { builtInTests, PHRASES, parseTest, type Test } from './conditions.ts';
import { type Node, type NodeFeatures, type Translation, withFeatures } from './node.ts';
import { parseChanges, parseRewriting, type Rewriting } from './rewriting.ts';

const VERSION = 1;

export interface TransferRule extends Rewriting {
  readonly name: string;
  /** The kinds of phrase that it rewrites. */
  readonly scope: readonly string[];
  /** Under 1, the phrase is also kept as it was. */
  readonly weight: number;
}

export interface Rules {
  readonly openers: ReadonlySet<string>;
  mapTag(word: Node): Node;
  /** The file's own translations of a word, which stand for the dictionary's. */
  translationsOf(word: Node): readonly Translation[] | undefined;
  /** The file's own entries of several words. */
  readonly expressions: ReadonlyMap<string, readonly Translation[]>;
  readonly transfer: readonly TransferRule[];
}

const FORMATS = {
  opens: /^(.+)$/,
  let: /^(\p{Lu}\S*) = (.+)$/u,
  tag: /^(\S+) -> (.+)$/,
  word: /^(.+?) = (.+)$/,
  rule: /^([^:]+): ([A-Z|]+): (.+) -> (.+?)(?: = (\S+))?$/,
};
const EXAMPLES: Record<keyof typeof FORMATS, string> = {
  opens: 'opens waar hoe',
  let: 'let FINITE = VerbForm=Fin',
  tag: 'tag NOUN -> Person=3',
  word: 'word geen = no | not a',
  rule: 'rule Negation: CLAUSE: FINITE ... niet -> 1 3 2',
};

/** Throws an InputError that names the line at fault. */
export function parseRules(text: string): Rules {
  const named = builtInTests();
  const openers = new Set<string>();
  const tags: { test: Test; changes: NodeFeatures }[] = [];
  const words: { test: Test; translations: Translation[] }[] = [];
  const expressions = new Map<string, Translation[]>();
  const transfer: TransferRule[] = [];
  readRuleLines(text, (line) => {
    if (isVersionLine(line, VERSION)) return;
    const kind = line.split(' ')[0] as keyof typeof FORMATS;
    if (!Object.hasOwn(FORMATS, kind))
      throw new InputError(`A line starts with one of ${Object.keys(FORMATS).join(', ')}.`);
    const [, first, second, ...rest] = FORMATS[kind].exec(line.slice(kind.length + 1).replace(' → ', ' -> ')) ?? [];
    if (!first) throw new InputError(`Expected a line such as "${EXAMPLES[kind]}".`);
    if (kind === 'opens') for (const word of first.split(' ')) openers.add(wordForm(word));
    else if (kind === 'let')
      named.set(first, parseTest(second.replace(/ ?([+|]) ?/g, '$1').replaceAll(' ', '|'), named));
    else if (kind === 'tag') tags.push({ test: parseTest(first, named), changes: parseChanges(second) });
    else if (kind === 'rule') transfer.push(parseRule(first, second, rest, named));
    else if (first.includes(' ')) expressions.set(wordForm(first), parseTranslations(second));
    else words.push({ test: parseTest(first, named), translations: parseTranslations(second) });
  });
  return {
    openers,
    mapTag: (word) => tags.reduce((node, { test, changes }) => (test(node) ? withFeatures(node, changes) : node), word),
    translationsOf: (word) => words.find(({ test }) => test(word))?.translations,
    expressions,
    transfer,
  };
}

function parseRule(name: string, scopes: string, [left, right, written = '1']: string[], named: Map<string, Test>) {
  const scope = scopes.split('|');
  const stranger = scope.find((it) => !PHRASES.includes(it));
  if (stranger !== undefined) throw new InputError(`"${stranger}" is none of ${PHRASES.join(', ')}.`);
  return { name, scope, weight: parseWeight(written), ...parseRewriting(left, right, named) };
}

/** Each is half as likely as the one before. */
function parseTranslations(text: string): Translation[] {
  const written = text.split('|').map((it) => it.trim());
  return written.map((it, rank) => ({
    text: it.replaceAll('"', '').toLowerCase(),
    weight: 2 ** -rank / (2 - 2 ** (1 - written.length)),
    isFixed: it.startsWith('"'),
    origin: 'from the rule file',
  }));
}
