import { InputError } from '../../text/inputError.ts';

/** One way for a token to fit. Every field given must hold. */
export interface Atom {
  readonly form?: string;
  readonly lemma?: string;
  readonly suffix?: string;
  /** The place before the sentence's first token, or after its last. */
  readonly edge?: boolean;
  /** Parts of speech and features. */
  readonly qualifiers: readonly string[];
}

export interface Element {
  readonly atoms: readonly Atom[];
  readonly negated: boolean;
  /** How many tokens it takes. */
  readonly least: number;
  readonly most: number;
}

/** The notation is described in docs/calques.md. */
export interface Pattern {
  readonly elements: readonly Element[];
  /** The elements that are underlined; the others are context. */
  readonly firstMarked: number;
  readonly lastMarked: number;
}

export type WordClasses = Readonly<Record<string, readonly string[] | undefined>>;

const GAP: Element = { atoms: [{ qualifiers: ['PUNCT'] }], negated: true, least: 0, most: 6 };

// Matching backtracks over these, so a bound keeps a user's pattern from stalling the server.
const MOST_OPTIONAL_ELEMENTS = 4;

export function parsePattern(source: string, classes: WordClasses = {}): Pattern {
  const parts = source.normalize('NFC').replaceAll('’', "'").trim().split(/\s+/);
  const elements = parts.map((part) => parseElement(part.replace(/^\{|\}$/g, ''), classes));
  const opening = parts.findIndex((part) => part.startsWith('{'));
  const closing = parts.findIndex((part) => part.endsWith('}'));
  const [firstMarked, lastMarked] = opening < 0 && closing < 0 ? [0, parts.length - 1] : [opening, closing];

  const fault = (reason: string) => new InputError(`The pattern “${source}” ${reason}.`);
  if (firstMarked < 0 || lastMarked < firstMarked) throw fault('has a brace without its partner');
  if (/\{.*\{|\}.*\}/.test(source)) throw fault('has more than one pair of braces');
  if (parts.some((part) => part === '{' || part === '}')) throw fault('has a brace that does not touch its word');
  if (parts.slice(1).some(hasAtom('^')) || parts.slice(0, -1).some(hasAtom('$'))) {
    throw fault('has “^” after its start or “$” before its end');
  }
  if (elements[0].least === 0) throw fault('starts with an optional word');
  if (!elements.slice(firstMarked, lastMarked + 1).some(takesWord)) throw fault('underlines no word');
  if (elements.filter((element) => element.least === 0).length > MOST_OPTIONAL_ELEMENTS) {
    throw fault(`has more than ${MOST_OPTIONAL_ELEMENTS} optional words and gaps`);
  }
  return { elements, firstMarked, lastMarked };
}

const hasAtom = (atom: string) => (part: string) => part.split(/[|!?{}]/).includes(atom);

const takesWord = ({ atoms, least, negated }: Element): boolean =>
  least > 0 && !negated && atoms.every((atom) => !atom.edge && atom.form !== '');

function parseElement(source: string, classes: WordClasses): Element {
  if (source === '...') return GAP;
  const [, negation, choices, option] = /^(!(?=[^|]))?(.*?)((?<=[^|])\?)?$/.exec(source) as RegExpExecArray;
  const atoms = choices.split('|').flatMap((choice) => parseAtoms(choice, classes));
  return { atoms, negated: Boolean(negation), least: option ? 0 : 1, most: 1 };
}

function parseAtoms(source: string, classes: WordClasses): Atom[] {
  const [base, ...qualifiers] = source === ':' ? [source] : source.split(':');
  if (base === '^' || base === '$') return [{ edge: true, qualifiers }];
  if (base === '*') return [{ qualifiers }];
  if (PARTS_OF_SPEECH.test(base)) return [{ qualifiers: [base, ...qualifiers] }];
  if (/^\[.+\]$/.test(base)) return [{ lemma: base.slice(1, -1).toLowerCase(), qualifiers }];
  if (/^\*./.test(base)) return [{ suffix: base.slice(1).toLowerCase(), qualifiers }];
  if (!/^@./.test(base)) return [{ form: base.toLowerCase(), qualifiers }];
  const members = classes[base.slice(1)];
  if (!members) throw new InputError(`There is no word class “${base}”.`);
  return members.flatMap((member) => parseAtoms([member, ...qualifiers].join(':'), classes));
}

const PARTS_OF_SPEECH = /^(ADJ|ADP|ADV|AUX|CCONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|PUNCT|SCONJ|SYM|VERB)$/;
