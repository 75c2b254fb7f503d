import type { ByGenre } from '../../detection/detector.ts';
import { byClass, forEachSentence, joinSamples, joinSources, type Sample } from '../../detection/training/samples.ts';
import type { Tag } from '../../grammar/taggedText.ts';
import { countKeys } from '../../learning/counting.ts';
import { mean, quantile } from '../../learning/statistics.ts';
import type { RateRange } from '../../protocol/report.ts';
import type { CueModel, Ranges } from '../figures.ts';
import { createMatcher } from '../patterns/matcher.ts';
import { parsePattern } from '../patterns/pattern.ts';
import { bundledRules, type CalqueList, holdsIn, type LanguageCues, type Rule, ruleKey } from '../rule.ts';
import { createSpotter } from '../spotter.ts';
import { figuresOf, isCompared, rounded, usageOf } from './estimates.ts';
import { mineRules } from './mining.ts';

export interface CueMaterial {
  readonly samples: readonly Sample[];
  readonly cues: LanguageCues;
  readonly calques: CalqueList;
}

/** Mines the over-used n-grams, and measures them and the written rules on the corpora. */
export function trainCues({ samples, cues, calques }: CueMaterial, tags: readonly Tag[]): CueModel {
  const sources = joinSources(samples);
  const mined = mineRules(sources, cues, tags);
  const rules = bundledRules(calques, cues, mined);
  return {
    mined,
    figures: measureRules(rules, sources, cues, tags),
    ranges: measureRanges(rules, samples, cues, tags),
  };
}

function measureRules(rules: readonly Rule[], sources: readonly Sample[], cues: LanguageCues, tags: readonly Tag[]) {
  const byReach = Map.groupBy(rules, (rule) => rule.regions?.join());
  const entries = [...byReach.values()].flatMap((alike) => {
    const spot = createSpotter(alike, cues, tags);
    const numbers = new Map(alike.map((rule, i) => [rule, i]));
    const reached = sources.filter((source) => holdsIn(alike[0], source.region));
    const { rows, keys } = countKeys(
      reached,
      (source, count) =>
        forEachSentence(source, (text, sentence) => {
          for (const { rule } of spot(text, sentence)) count(numbers.get(rule) as number);
        }),
      1,
    );
    const usage = usageOf(rows, reached);
    return Array.from(keys, (key, column) => ({ rule: alike[key], usages: usage(column) }));
  });
  return Object.fromEntries(
    entries
      .filter(({ usages }) => usages.some(isCompared))
      .map(({ rule, usages }) => [ruleKey(rule), figuresOf(usages)]),
  );
}

const PIECE_WORDS = 900;

/** The ranges of each cue's and each native item's rate over pieces of about 1,000 words. */
function measureRanges(rules: readonly Rule[], samples: readonly Sample[], cues: LanguageCues, tags: readonly Tag[]) {
  const spot = createSpotter(rules, cues, tags);
  const matchNative = createMatcher(
    cues.nativeItems.map((item) => parsePattern(item.pattern, cues.classes)),
    tags,
  );
  const pieces = joinSamples(samples, PIECE_WORDS)
    .filter((piece) => piece.words >= PIECE_WORDS)
    .map((piece) => {
      const names: string[] = [];
      forEachSentence(piece, (text, sentence) => {
        for (const { rule } of spot(text, sentence)) if (holdsIn(rule, piece.region)) names.push(rule.cue);
        for (const { pattern } of matchNative(text, sentence)) names.push(cues.nativeItems[pattern].name);
      });
      return { ...piece, found: Map.groupBy(names, String) };
    });
  const genres = [...Map.groupBy(pieces, (piece) => piece.genre)]
    .map(([genre, ofGenre]) => ({ genre, sides: byClass(ofGenre, (piece) => piece) }))
    .filter(({ sides }) => sides.every((side) => side.length > 0));

  const rangesOf = (name: string): ByGenre<Ranges> => {
    const rates = genres.map(({ sides }) =>
      sides.map((side) => side.map(({ found, words }) => (1000 * (found.get(name)?.length ?? 0)) / words)),
    );
    const over = (chosen: number[][][]): Ranges => ({
      original: rangeOf(chosen.map(([original]) => original)),
      translated: rangeOf(chosen.map(([, translated]) => translated)),
    });
    return { general: over(rates), ...Object.fromEntries(genres.map(({ genre }, i) => [genre, over([rates[i]])])) };
  };
  const names = new Set([...rules.map((rule) => rule.cue), ...cues.nativeItems.map((item) => item.name)]);
  return genres.length > 0 ? Object.fromEntries([...names].map((name) => [name, rangesOf(name)])) : {};
}

const PERCENTILES = Array.from({ length: 50 }, (_, i) => (i + 0.5) / 50);

/** The range over several genres' rates, in which each genre counts alike. */
function rangeOf(genres: readonly number[][]): RateRange {
  const pooled = genres.flatMap((rates) => PERCENTILES.map((share) => quantile(rates, share)));
  return {
    low: rounded(quantile(pooled, 0.1)),
    mean: rounded(mean(genres.map(mean))),
    high: rounded(quantile(pooled, 0.9)),
  };
}
