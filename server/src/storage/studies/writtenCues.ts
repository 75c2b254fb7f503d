// The file in which users write cues for a model of their own.
import * as z from 'zod/mini';
import { parsePattern } from '../../cues/patterns/pattern.ts';
import type { LanguageCues } from '../../cues/rule.ts';
import { InputError } from '../../text/inputError.ts';
import { readStrictly } from './studyFile.ts';

const GRAMMATICAL_CUES = [
  'subject-pronoun',
  'possessive',
  'progressive',
  'passive',
  'article-preposition',
  'adverb-cluster',
  'of-chain',
  'connective',
] as const;

const schema = z.strictObject({
  version: z.literal(1),
  dropsSubjects: z.optional(z.boolean()),
  classes: z.optional(z.record(z.string(), z.array(z.string()))),
  rules: z.array(
    z.strictObject({
      cue: z.enum(GRAMMATICAL_CUES),
      pattern: z.string(),
      subject: z.optional(z.string()),
      advice: z.optional(z.string()),
    }),
  ),
  idioms: z.optional(z.array(z.string())),
});

/** A language's cues with those of the file added. */
export function withWrittenCues(known: LanguageCues, path: string): LanguageCues {
  const { dropsSubjects = known.dropsSubjects, classes, rules, idioms = [] } = readStrictly(path, schema);
  const isRewritten = (pattern: string) => rules.some((rule) => rule.pattern === pattern);
  const cues = {
    ...known,
    dropsSubjects,
    classes: { ...known.classes, ...classes },
    rules: [...known.rules.filter(({ pattern }) => !isRewritten(pattern)), ...rules],
    idioms: [...known.idioms, ...idioms],
  };
  const names = Object.keys(classes ?? {});
  try {
    const nested = names.find((name) => classes?.[name].some((item) => item.includes('@')));
    if (nested) throw new InputError(`The class “${nested}” names another class. List its words instead.`);
    for (const pattern of [...names.map((name) => `@${name}`), ...rules.map((rule) => rule.pattern), ...idioms]) {
      parsePattern(pattern, cues.classes);
    }
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
  return cues;
}
