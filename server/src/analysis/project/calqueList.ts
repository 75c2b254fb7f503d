import * as z from 'zod/mini';
import { worstCost } from '../../cues/patterns/matcher.ts';
import { parsePattern } from '../../cues/patterns/pattern.ts';
import type { CalqueList } from '../../cues/rule.ts';
import { describeProblem } from '../../formats/problems.ts';
import { InputError } from '../../text/inputError.ts';
import { parseChecked } from './checkedJson.ts';

/** Comparisons at one token. At this many, 20,000 words can take a second or two. */
const MOST_COST = 10_000;

const described = <Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema =>
  schema.check(z.describe(description));

const examples = z.array(z.string()).check(z.minLength(1, 'a list of one sentence or more'));

const calque = z.strictObject({
  pattern: described(z.string(), 'The words to find.'),
  use: described(z.string(), 'What a native writer would put.'),
  fix: z.optional(described(z.string(), 'What a quick fix puts in place of the underlined words; "" removes them.')),
  note: z.optional(described(z.string(), 'Where the wording comes from, or when it is right.')),
  regions: z.optional(
    described(
      z.array(z.string().check(z.regex(/^[A-Z]{2}$/, 'a region code in capitals, such as "PT"'))),
      'Flag it only in these regions, such as "PT".',
    ),
  ),
  flag: described(examples, 'Sentences in which it must be found.'),
  allow: described(examples, 'Sentences that must be left alone.'),
});

export const calqueListSchema = z.strictObject({
  $schema: z.optional(z.string()),
  version: z.literal(1),
  language: described(z.string(), 'The language of the texts to check, such as "it".'),
  calques: z.array(calque),
});

/** Throws an InputError that names the list and the entry at fault. */
export function parseCalqueList(text: string, name: string): CalqueList {
  const { value, faults } = parseChecked(text, calqueListSchema);
  if (faults.length > 0) throw new InputError(`${name}, ${describeProblem({ kind: 'malformed', ...faults[0] }, text)}`);
  if (!value) throw new InputError(`${name} is empty.`);
  let cost: number;
  try {
    cost = worstCost(value.calques.map(({ pattern }) => parsePattern(pattern)));
  } catch (fault) {
    throw new InputError(`${name}: ${(fault as InputError).message}`);
  }
  if (cost <= MOST_COST) return value;
  throw new InputError(
    `${name} would slow every check. Use fewer gaps, and give each pattern a word of its own before its first gap or optional word.`,
  );
}
