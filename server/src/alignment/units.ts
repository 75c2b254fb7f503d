import type { TaggedText } from '../grammar/taggedText.ts';
import type { Tagger } from '../grammar/tagger.ts';
import { kindAt, UPPER } from '../text/characters.ts';
import type { Span } from '../text/span.ts';
import { tokenise } from '../text/tokens.ts';
import { wordForm } from '../text/typography.ts';
import { joinExpressions } from './expressions.ts';
import type { Unit } from './unitNames.ts';

/** A word as a dictionary has it, and where it stands in its text. The parts of a joined word have spaces between them. */
export interface Token extends Span {
  readonly word: string;
}

export type Splitter = (text: string) => Token[];

export const needsTagger = (unit: Unit): boolean => unit !== 'form' && unit !== 'expressions';
export const joinsExpressions = (unit: Unit): boolean => unit.endsWith('expressions');

/** Without a tagger, only forms can be had. Expressions are left to `withJoining`. */
export const createSplitter = (unit: Unit, tagger: Tagger | undefined): Splitter =>
  tagger && needsTagger(unit) ? (text) => taggedUnits(unit, tagger, tagger.tag(text)) : (text) => forms(text, tagger);

/** For text that is tokenised already. */
export const splitAtSpaces: Splitter = (text) =>
  Array.from(text.matchAll(/[^ \t]+/g), ({ 0: token, index }) => ({
    word: wordForm(token),
    start: index,
    end: index + token.length,
  }));

function forms(text: string, tagger: Tagger | undefined): Token[] {
  const { starts, ends } = tokenise(text, tagger?.tokenRules);
  return starts.map((start, i) => ({ word: wordForm(text.slice(start, ends[i])), start, end: ends[i] }));
}

function taggedUnits(unit: Unit, tagger: Tagger, tagged: TaggedText): Token[] {
  const posAt = (i: number) => tagger.tags[tagged.tags[i]].pos;
  const tokens = tagged.words.map(({ form, isWord }, i) => {
    const word = isWord && unit.startsWith('lemma') ? wordForm(tagged.lemmas[i].text) : form;
    const suffix = isWord && unit === 'lemma-pos' ? `_${posAt(i)}` : '';
    return { word: word + suffix, start: tagged.starts[i], end: tagged.ends[i] };
  });
  if (!unit.startsWith('names')) return tokens;

  // Taggers call "New" in "New York" an adjective, so a capital inside a sentence counts as well.
  const isCapitalisedAdjective = (i: number) =>
    posAt(i) === 'ADJ' && i > 0 && tagged.words[i - 1].isWord && kindAt(tagged.text, tagged.starts[i]) === UPPER;
  const isName = (i: number) =>
    i < tagged.length && tagged.words[i].isWord && (posAt(i) === 'PROPN' || isCapitalisedAdjective(i));
  const isParticle = (i: number) => i < tagged.length && NAME_PARTICLE.test(tagged.words[i].form);
  const joined: Token[] = [];
  for (let first = 0, end = 1; first < tokens.length; first = end++) {
    while (isName(first) && (isName(end) || (isParticle(end) && isName(end + 1)))) end++;
    joined.push(join(tokens.slice(first, end)));
  }
  return joined;
}

const NAME_PARTICLE = /^(?:d[aeiou]|d[ao]s|del|della|van|von|of|-)$/;

const join = (tokens: readonly Token[]): Token => ({
  word: tokens.map(({ word }) => word).join(' '),
  start: tokens[0].start,
  end: tokens[tokens.length - 1].end,
});

/** Joins the expressions among a dictionary's words, where the unit asks for that. */
export function withJoining(split: Splitter, unit: Unit, words: readonly string[] = []): Splitter {
  if (!joinsExpressions(unit) || words.length === 0) return split;
  const expressions = new Set(words.filter((word) => word.includes(' ')));
  return (text) => joinExpressions(split(text), expressions, ({ word }) => word).map(join);
}
