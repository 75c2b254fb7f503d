import { hashText } from '../../collections/hash.ts';
import type { Tag, TaggedText } from '../../grammar/taggedText.ts';
import type { TokenRange } from '../../grammar/tokenRange.ts';
import { mean } from '../../learning/statistics.ts';
import type { Atom, Element, Pattern } from './pattern.ts';

/** The underlined tokens of the pattern with this index. */
export interface Match extends TokenRange {
  readonly pattern: number;
}

export type Matcher = (text: TaggedText, sentence: TokenRange) => Match[];

interface Step {
  readonly atoms: readonly Test[];
  readonly negated: boolean;
  readonly takesEdge: boolean;
  readonly least: number;
  readonly most: number;
}

interface Test {
  readonly form: number | undefined;
  readonly lemma: number | undefined;
  readonly suffix: string | undefined;
  /** By tag index, whether the tag fits. */
  readonly tags: Uint8Array;
}

interface Program extends Omit<Pattern, 'elements'> {
  readonly index: number;
  readonly steps: readonly Step[];
  /** The step by whose token the pattern is looked up. All steps before it take one token. */
  readonly anchor: number;
}

const SIEVE_MASK = 0xfff;

/** Finds all the patterns in one pass: each is tried only at tokens that fit its anchor. */
export function createMatcher(patterns: readonly Pattern[], tags: readonly Tag[]): Matcher {
  const byForm = new Map<number, Program[]>();
  const byLemma = new Map<number, Program[]>();
  const byTag = tags.map((): Program[] => []);
  /** By the lower bits of a hash, whether any anchor has them: it spares most tokens both maps. */
  const sieve = new Uint8Array(SIEVE_MASK + 1);
  const compileStep = stepCompiler(tags);

  patterns.forEach(({ elements, firstMarked, lastMarked }, index) => {
    const anchor = anchorOf(elements);
    const program = { index, steps: elements.map(compileStep), anchor, firstMarked, lastMarked };
    const { atoms, negated } = program.steps[anchor];
    if (isLexical(elements[anchor])) {
      for (const { form, lemma } of atoms) {
        const [table, key] = form === undefined ? [byLemma, lemma as number] : [byForm, form];
        table.set(key, [...new Set(table.get(key)).add(program)]);
        sieve[key & SIEVE_MASK] = 1;
      }
    } else {
      byTag.forEach((programs, tag) => {
        if (negated || atoms.some((atom) => atom.tags[tag])) programs.push(program);
      });
    }
  });

  return (text, sentence) => {
    const matches: Match[] = [];
    for (let token = sentence.from; token < sentence.to; token++) {
      const form = text.words[token].hash;
      const lemma = text.lemmas[token].hash;
      const ofForm = sieve[form & SIEVE_MASK] ? byForm.get(form) : undefined;
      const ofLemma = sieve[lemma & SIEVE_MASK] ? byLemma.get(lemma) : undefined;
      const ofTag = byTag[text.tags[token]];
      if (ofForm) tryAll(ofForm, text, sentence, token, matches);
      if (ofLemma) tryAll(ofLemma, text, sentence, token, matches);
      if (ofTag.length > 0) tryAll(ofTag, text, sentence, token, matches);
    }
    return matches;
  };
}

export function createTokenTest(element: Element, tags: readonly Tag[]) {
  const step = stepCompiler(tags)(element);
  return (text: TaggedText, sentence: TokenRange, token: number): boolean => fits(step, text, sentence, token);
}

const isLexical = ({ atoms, negated }: Element): boolean =>
  !negated && atoms.every((atom) => atom.form !== undefined || atom.lemma !== undefined);

function anchorOf(elements: readonly Element[]): number {
  const firstOptional = elements.findIndex((element) => element.least === 0);
  const fixed = firstOptional < 0 ? elements : elements.slice(0, firstOptional);
  // The longer a word, the rarer, and the fewer the places where the pattern is tried in vain.
  const lengths = fixed.map((element) =>
    isLexical(element) ? mean(element.atoms.map(({ form, lemma }) => (form ?? lemma ?? '').length)) : -1,
  );
  const longest = Math.max(...lengths);
  const tagged = fixed.findIndex(({ atoms, negated }) => !negated && !atoms.some((atom) => atom.edge));
  return longest >= 0 ? lengths.lastIndexOf(longest) : Math.max(tagged, 0);
}

/** The most comparisons that the patterns can make at one token. */
export function worstCost(patterns: readonly Pattern[]): number {
  const byAnchor = new Map<string | undefined, number>();
  for (const { elements } of patterns) {
    const cost = elements.reduceRight((rest, { atoms, least, most }) => (most - least + 1) * (atoms.length + rest), 0);
    const anchor = elements[anchorOf(elements)];
    const words = isLexical(anchor) ? anchor.atoms.map(({ form, lemma }) => form ?? lemma) : [undefined];
    for (const word of words) byAnchor.set(word, (byAnchor.get(word) ?? 0) + cost);
  }
  const anywhere = byAnchor.get(undefined) ?? 0;
  return [...byAnchor].reduce((worst, [word, cost]) => Math.max(worst, word ? anywhere + cost : 0), anywhere);
}

function stepCompiler(tags: readonly Tag[]): (element: Element) => Step {
  const masks = new Map<string, Uint8Array>();
  const compileAtom = ({ form, lemma, suffix, qualifiers }: Atom): Test => {
    const key = qualifiers.join(':');
    const mask = masks.get(key) ?? Uint8Array.from(tags, (tag) => Number(qualifiers.every((q) => qualifies(tag, q))));
    masks.set(key, mask);
    return { form: form ? hashText(form) : undefined, lemma: lemma ? hashText(lemma) : undefined, suffix, tags: mask };
  };
  return ({ atoms, negated, least, most }) => ({
    atoms: atoms.filter((atom) => !atom.edge).map(compileAtom),
    negated,
    takesEdge: least > 0 && atoms.some((atom) => atom.edge) !== negated,
    least,
    most,
  });
}

function qualifies({ pos, features, fused }: Tag, qualifier: string): boolean {
  if (qualifier.startsWith('+')) return fused.some((part) => `+${part}` === qualifier);
  const [name, value] = qualifier.split('=');
  if (value) return features[name] === value;
  return pos === name || features[name] === 'Yes' || Object.values(features).includes(name);
}

/** Where each step of the pattern being tried began. */
const stepStarts: number[] = [];

function tryAll(programs: readonly Program[], text: TaggedText, sentence: TokenRange, token: number, matches: Match[]) {
  for (let i = 0; i < programs.length; i++) {
    const { steps, anchor, index, firstMarked, lastMarked } = programs[i];
    if (!advance(steps, 0, text, sentence, token - anchor)) continue;
    const from = Math.max(stepStarts[firstMarked], sentence.from);
    const to = Math.min(stepStarts[lastMarked + 1], sentence.to);
    // An anchor may fit by both its form and its lemma.
    if (!isListed(matches, index, from)) matches.push({ pattern: index, from, to });
  }
}

const isListed = (matches: readonly Match[], pattern: number, from: number): boolean =>
  matches.some((match) => match.pattern === pattern && match.from === from);

function advance(
  steps: readonly Step[],
  index: number,
  text: TaggedText,
  sentence: TokenRange,
  token: number,
): boolean {
  stepStarts[index] = token;
  if (index === steps.length) return true;
  const step = steps[index];
  // An optional word is taken where it can be, and a gap is as short as it can be.
  if (step.most === 1) {
    if (fits(step, text, sentence, token) && advance(steps, index + 1, text, sentence, token + 1)) return true;
    return step.least === 0 && advance(steps, index + 1, text, sentence, token);
  }
  for (let taken = 0; ; taken++) {
    if (advance(steps, index + 1, text, sentence, token + taken)) return true;
    if (taken === step.most || !fits(step, text, sentence, token + taken)) return false;
  }
}

function fits(step: Step, text: TaggedText, sentence: TokenRange, token: number): boolean {
  if (token < sentence.from || token >= sentence.to) return step.takesEdge;
  const word = text.words[token];
  for (let i = 0; i < step.atoms.length; i++) {
    const { form, lemma, suffix, tags } = step.atoms[i];
    if (form !== undefined && form !== word.hash) continue;
    if (lemma !== undefined && lemma !== text.lemmas[token].hash) continue;
    if (tags[text.tags[token]] && (suffix === undefined || word.form.endsWith(suffix))) return !step.negated;
  }
  return step.negated;
}
