import type { Reading } from '../../formats/segment.ts';
import { sumOf } from '../../learning/statistics.ts';
import type { CheckResult, Problem } from '../../protocol/findings.ts';

/** About a hundred words. */
const BRIEF_CHARACTERS = 600;

/**
 * Whether a problem only says that a file is none of our business. A repository holds lists, tables of data and
 * catalogues in every language, and to come upon one must not fail a build.
 */
export function isHarmless({ kind }: Problem, result: CheckResult, { segments }: Reading, isFound = false): boolean {
  if (kind === 'not-bilingual') return isFound;
  if (kind === 'unsupported-language') return isFound && result.languageFrom !== 'setting';
  if (kind !== 'unknown-language' || result.language) return false;
  return isFound || sumOf(segments, ({ target }) => target.text.length) < BRIEF_CHARACTERS;
}
