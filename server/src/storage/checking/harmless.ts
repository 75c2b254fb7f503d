import type { Reading } from '../../formats/segment.ts';
import { sumOf } from '../../learning/statistics.ts';
import type { CheckResult, Problem } from '../../protocol/findings.ts';

/** About a hundred words. */
const BRIEF_CHARACTERS = 600;

/** Too brief to tell its language, or only come upon in a folder. */
export type Excuse = 'brief' | 'found';

/**
 * Why a problem only says that a file is none of our business, if it does. A repository holds lists, tables of data and
 * catalogues in every language, and to come upon one must not fail a build.
 */
export function excuseFor(
  { kind }: Problem,
  result: CheckResult,
  { segments }: Reading,
  isFound = false,
): Excuse | undefined {
  const isUntold = kind === 'unknown-language' && !result.language;
  if (isUntold && sumOf(segments, ({ target }) => target.text.length) < BRIEF_CHARACTERS) return 'brief';
  const isForeign = kind === 'unsupported-language' && result.languageFrom !== 'setting';
  return isFound && (isUntold || isForeign || kind === 'not-bilingual') ? 'found' : undefined;
}
