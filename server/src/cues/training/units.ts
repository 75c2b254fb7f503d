// The n-grams that are enough of a grammatical unit to become rules, and how one is written as a rule.

import { hashPair, hashText } from '../../collections/hash.ts';
import { isContentTag } from '../../detection/representations.ts';
import type { Tag, TaggedText } from '../../grammar/taggedText.ts';
import type { TokenRange } from '../../grammar/tokenRange.ts';
import { MINED_CUES } from '../catalogue.ts';
import type { MinedCue } from '../cue.ts';
import { createMatcher } from '../patterns/matcher.ts';
import { parsePattern } from '../patterns/pattern.ts';
import type { LanguageCues, Rule } from '../rule.ts';

const LONGEST = 4;

/** An n-gram where it stands. The word at `open`, if any, stands for every word of its kind. */
export interface Occurrence extends TokenRange {
  readonly cue: MinedCue;
  readonly text: TaggedText;
  readonly open?: number;
}

/** Visits the n-grams that have the shape of a mined cue and that no written rule covers. */
export function createUnitReader({ rules, classes }: LanguageCues, tags: readonly Tag[]) {
  const written = rules.filter((rule) => rule.cue === 'connective').map((rule) => rule.pattern);
  const matchExcluded = createMatcher(
    written.map((pattern) => parsePattern(pattern, classes)),
    tags,
  );
  const kinds = tags.map(kindOf);
  const kindHashes = kinds.map(hashText);
  const cuesByShape = new Map<string, MinedCue | undefined>();
  const cueOf = (shape: string) => {
    if (!cuesByShape.has(shape))
      cuesByShape.set(
        shape,
        MINED_CUES.find((cue) => cue.shape.test(shape)),
      );
    return cuesByShape.get(shape);
  };

  return (text: TaggedText, sentence: TokenRange, visit: (key: number, occurrence: Occurrence) => void): void => {
    const excluded = matchExcluded(text, sentence);
    const isUsable = (token: number) =>
      token < sentence.to &&
      PLAIN_WORD.test(text.words[token].form) &&
      !excluded.some(({ from, to }) => from <= token && token < to);
    const extend = (from: number, token: number, key: number, shape: string, open?: number): void => {
      if (token - from === LONGEST || !isUsable(token)) return;
      const index = text.tags[token];
      const tag = tags[index];
      const grow = (unit: number, kind: string, slot?: number) => {
        const cue = cueOf(shape + kind);
        if (cue) visit(hashPair(key, unit), { cue, text, from, to: token + 1, open: slot });
        extend(from, token + 1, hashPair(key, unit), `${shape}${kind} `, slot);
      };
      const word = inflects(tag) ? text.lemmas[token] : text.words[token];
      grow(hashPair(word.hash, hashText(tag.pos)), tag.pos, open);
      if (open === undefined && isContentTag(tag)) grow(kindHashes[index], `<${kinds[index]}>`, token);
    };
    for (let from = sentence.from; from < sentence.to; from++) extend(from, from, 1, '');
  };
}

const PLAIN_WORD = /^\p{L}[\p{L}'-]*$/u;

/** These are counted by lemma, so that all forms of a verb, or of a preposition fused with an article, are one. */
const inflects = ({ pos }: Tag): boolean =>
  pos === 'VERB' || pos === 'AUX' || pos === 'ADJ' || pos === 'ADP' || pos === 'SCONJ';

const kindOf = ({ pos, features }: Tag): string =>
  pos === 'VERB' && features.VerbForm ? `VERB:${features.VerbForm}` : pos;

const KINDS_IN_WORDS: Record<string, string> = {
  NOUN: 'a noun',
  ADJ: 'an adjective',
  'VERB:Inf': 'an infinitive',
  'VERB:Ger': 'a gerund',
  'VERB:Part': 'a participle',
};

export function ruleOf({ cue, text, from, to, open }: Occurrence, tags: readonly Tag[]): Rule {
  const slots = Array.from({ length: to - from }, (_, i) => {
    const tag = tags[text.tags[from + i]];
    if (from + i === open)
      return { bare: kindOf(tag), pattern: kindOf(tag), words: KINDS_IN_WORDS[kindOf(tag)] ?? 'a verb' };
    const word = inflects(tag) ? text.lemmas[from + i].text.toLowerCase() : text.words[from + i].form;
    return { bare: word, pattern: `${inflects(tag) ? `[${word}]` : word}:${tag.pos}`, words: `“${word}”` };
  });
  const subject = slots
    .map((slot) => slot.words)
    .join(' + ')
    .replaceAll('” + “', ' ');
  return {
    cue: cue.name,
    pattern: slots.map((slot) => slot.pattern).join(' '),
    subject: open === undefined ? undefined : subject,
    words: slots.map((slot) => slot.bare).join(' '),
  };
}
