import { createMatcher } from '../../cues/patterns/matcher.ts';
import { parsePattern } from '../../cues/patterns/pattern.ts';
import type { CalqueList } from '../../cues/rule.ts';
import { sentencesOf } from '../../grammar/tokenRange.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { languageProblem } from '../languages.ts';
import type { Library } from '../library.ts';

/** A message for each of a list's own examples that fails: a mistyped pattern would otherwise match nothing in silence. */
export function failingExamples({ language, calques }: CalqueList, library: Library): string[] {
  const code = baseLanguage(language);
  if (!library.languages().includes(code)) return [languageProblem(language, library).message];
  const { tagger } = library.resources(code);
  const match = createMatcher(
    calques.map(({ pattern }) => parsePattern(pattern)),
    tagger.tags,
  );
  return calques.flatMap(({ pattern, flag, allow }, index) => {
    const isFound = (example: string) => {
      const text = tagger.tag(example);
      return sentencesOf(text).some((sentence) => match(text, sentence).some((found) => found.pattern === index));
    };
    return [
      ...flag
        .filter((example) => !isFound(example))
        .map((example) => `The pattern “${pattern}” is not found in “${example}”.`),
      ...allow
        .filter(isFound)
        .map((example) => `The pattern “${pattern}” is found in “${example}”, which it must allow.`),
    ];
  });
}
