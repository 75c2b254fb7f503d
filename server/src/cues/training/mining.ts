import { forEachSentence, type Sample } from '../../detection/training/samples.ts';
import type { Tag } from '../../grammar/taggedText.ts';
import { countKeys } from '../../learning/counting.ts';
import { sumOf } from '../../learning/statistics.ts';
import { type LanguageCues, type Rule, withAlternatives } from '../rule.ts';
import { figuresOf, type GenreUsage, isCompared, logLiftOf, usageOf } from './estimates.ts';
import { createUnitReader, type Occurrence, ruleOf } from './units.ts';

const FEWEST_USERS = 12;
const LEAST_LIFT = 1.2;

// An n-gram with no alternative to offer must be this telling to be kept at all.
const STRONG_LIFT = 1.8;

/** The n-grams that translations over-use across genres and sources, as rules. */
export function mineRules(sources: readonly Sample[], language: LanguageCues, tags: readonly Tag[]): Rule[] {
  const examples = new Map<number, Occurrence>();
  const readNgrams = createUnitReader(language, tags);
  const { rows, keys } = countKeys(
    sources,
    (source, count) =>
      forEachSentence(source, (text, sentence) =>
        readNgrams(text, sentence, (key, occurrence) => {
          count(key);
          if (!examples.has(key)) examples.set(key, occurrence);
        }),
      ),
    FEWEST_USERS,
  );
  const usage = usageOf(rows, sources);
  const candidates = [...keys].flatMap((key, column) => {
    const usages = usage(column);
    const { lift, translated } = figuresOf(usages).general;
    if (lift < LEAST_LIFT) return [];
    const rule = ruleOf(examples.get(key) as Occurrence, tags);
    const hasAlternatives = withAlternatives(rule, language).advice !== undefined;
    return holdsEverywhere(usages, hasAlternatives ? 1 : 2) ? { rule, hasAlternatives, lift, translated } : [];
  });
  // Of two nested n-grams, the longer is kept where it is most of the shorter's uses or clearly more telling.
  const isRedundant = (a: (typeof candidates)[number]) =>
    candidates.some((b) => {
      const [short, long] = a.rule.pattern.length < b.rule.pattern.length ? [a, b] : [b, a];
      if (a === b || !` ${long.rule.pattern} `.includes(` ${short.rule.pattern} `)) return false;
      const isWhole = long.translated > 0.7 * short.translated && long.rule.cue !== 'overused-pattern';
      return a === short ? isWhole : !isWhole && long.lift < 1.3 * short.lift;
    });
  return candidates
    .filter((candidate) => candidate.hasAlternatives || (candidate.lift >= STRONG_LIFT && !isRedundant(candidate)))
    .sort((a, b) => b.lift - a.lift)
    .map(({ rule }) => rule);
}

/**
 * Topics, salutations and personal habits fail here: they live in one genre, or in few sources. An n-gram that has
 * alternatives is none of these, so for it one genre may speak, if no other says the opposite.
 */
function holdsEverywhere(usages: readonly GenreUsage[], fewestGenres: number): boolean {
  const compared = usages.filter(isCompared);
  const confirming = compared.filter((usage) => usage.translated.sources >= 2 && logLiftOf(usage) > 0.15);
  const contradicting = compared.filter(
    (usage) => logLiftOf(usage) < -Math.sqrt(usage.original.doubt + usage.translated.doubt),
  );
  return (
    sumOf(compared, (usage) => usage.translated.sources) >= FEWEST_USERS &&
    confirming.length >= Math.min(fewestGenres, compared.length) &&
    contradicting.length === 0
  );
}
