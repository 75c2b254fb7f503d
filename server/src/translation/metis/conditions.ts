// What a rule asks of a word or chunk: `NOUN|PRON+!Case=Acc`.
import { CLAUSES } from '../../grammar/shallow/clauses.ts';
import { PARTS_OF_SPEECH } from '../../grammar/taggerModel.ts';
import { InputError } from '../../text/inputError.ts';
import { wordForm } from '../../text/typography.ts';
import type { Node } from './node.ts';

export type Test = (node: Node) => boolean;

export const PHRASES = [...CLAUSES, 'SENTENCE', 'NP', 'PP', 'AP', 'IP', 'VG'];

/** The names that a rule file starts with. */
export const builtInTests = (): Map<string, Test> =>
  new Map<string, Test>([
    ['ANY', () => true],
    ...[...PARTS_OF_SPEECH, ...PHRASES].map((name): [string, Test] => [
      name,
      ({ category, pos }) => category === name || pos === name,
    ]),
  ]);

/** `+` is "and", and binds less tightly than `|`, which is "or". */
export function parseTest(text: string, named: ReadonlyMap<string, Test>): Test {
  const parts = text.split('+').map((part) => part.split('|').map((atom) => parseAtom(atom, named)));
  return (node) => parts.every((rivals) => rivals.some((test) => test(node)));
}

function parseAtom(atom: string, named: ReadonlyMap<string, Test>): Test {
  if (/^!./.test(atom)) {
    const test = parseAtom(atom.slice(1), named);
    return (node) => !test(node);
  }
  const [, name, value] = /^(\w+)=(.+)$/.exec(atom) ?? [];
  if (name && value.startsWith('*')) return ({ features }) => features[name]?.endsWith(value.slice(1)) ?? false;
  if (name) return ({ features }) => features[name] === value;
  if (atom === '') throw new InputError('A test has nothing on one side of a "+" or "|".');
  if (/^\p{Lu}/u.test(atom)) {
    const test = named.get(atom);
    if (!test) throw new InputError(`"${atom}" is neither a category nor a name from an earlier "let".`);
    return test;
  }
  const word = wordForm(atom.replace(/^"(.+)"$/, '$1'));
  return ({ features }) => features.Form === word || features.Lemma === word;
}
