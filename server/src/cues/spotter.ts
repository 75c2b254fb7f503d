import type { Tag, TaggedText } from '../grammar/taggedText.ts';
import type { TokenRange } from '../grammar/tokenRange.ts';
import { kindAt, UPPER } from '../text/characters.ts';
import { CATALOGUE } from './catalogue.ts';
import type { Site } from './cue.ts';
import { createMatcher, createTokenTest, type Match } from './patterns/matcher.ts';
import { parsePattern } from './patterns/pattern.ts';
import type { LanguageCues, Rule } from './rule.ts';

/** A match of a rule that its cue did not spare. */
export interface Instance extends TokenRange {
  readonly rule: Rule;
  readonly weight: number;
}

export type Spotter = (text: TaggedText, sentence: TokenRange) => Instance[];

export function createSpotter(rules: readonly Rule[], language: LanguageCues, tags: readonly Tag[]): Spotter {
  const { classes, dropsSubjects, idioms } = language;
  const match = createMatcher(
    [...rules.map((rule) => rule.pattern), ...idioms].map((pattern) => parsePattern(pattern, classes)),
    tags,
  );
  const weighers = rules.map((rule) => CATALOGUE[rule.cue].weigh);
  const classTests = new Map(
    Object.keys(classes).map((name) => [name, createTokenTest(parsePattern(`@${name}`, classes).elements[0], tags)]),
  );
  const siteOf = (text: TaggedText, sentence: TokenRange, { from, to }: TokenRange): Site => ({
    from,
    to,
    sentence,
    dropsSubjects,
    tag: (token) => tags[text.tags[token]],
    form: (token) => text.words[token].form,
    isCapitalised: (token) => kindAt(text.text, text.starts[token]) === UPPER,
    is: (wordClass, token) => classTests.get(wordClass)?.(text, sentence, token) ?? false,
  });

  const isIdiom = ({ pattern }: Match) => pattern >= rules.length;

  return (text, sentence) => {
    const instances: Instance[] = [];
    const matches = match(text, sentence);
    const foundIdioms = matches.filter(isIdiom);
    for (const found of matches) {
      if (isIdiom(found)) continue;
      const isInIdiom = foundIdioms.some(({ from, to }) => from < found.to && found.from < to);
      if (isInIdiom && rules[found.pattern].cue !== 'calque') continue;
      const weight = weighers[found.pattern]?.(siteOf(text, sentence, found)) ?? 1;
      if (weight > 0) instances.push({ rule: rules[found.pattern], from: found.from, to: found.to, weight });
    }
    return instances;
  };
}
