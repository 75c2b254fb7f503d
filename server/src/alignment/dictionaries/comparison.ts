import { wordForm } from '../../text/typography.ts';
import { withoutPartOfSpeech } from '../unitNames.ts';
import type { Dictionary } from './dictionary.ts';
import { type Cut, type Entry, entriesOf } from './entries.ts';

/** The entries that one dictionary has and the other lacks. */
export interface Unshared {
  readonly entries: number;
  readonly missingFromOther: number;
  readonly mostFrequent: readonly { readonly word: string; readonly occurrences: number }[];
}

export interface Comparison {
  /** Of the words that both have: those with the same translations, with some in common, and with none. */
  readonly identical: number;
  readonly overlapping: number;
  readonly disjoint: number;
  readonly first: Unshared;
  readonly second: Unshared;
}

/** Compares the entries for source words, and lists `listed` of those that either lacks. */
export function compareDictionaries(first: Dictionary, second: Dictionary, cut: Cut = {}, listed = 10): Comparison {
  const [ours, theirs] = [first, second].map((it) => new Map(entriesOf(it, cut).map((entry) => [entry.word, entry])));
  const shared = { identical: 0, overlapping: 0, disjoint: 0 };
  for (const { word, translations } of ours.values()) {
    const others = theirs.get(word)?.translations;
    if (!others) continue;
    const words = new Set(others.map(({ word }) => word));
    const common = translations.filter(({ word }) => words.has(word)).length;
    if (common === 0) shared.disjoint++;
    else if (common === Math.max(words.size, translations.length)) shared.identical++;
    else shared.overlapping++;
  }
  const unshared = (own: Map<string, Entry>, other: Map<string, Entry>): Unshared => {
    const missing = [...own.values()].filter(({ word }) => !other.has(word));
    const mostFrequent = missing.slice(0, listed).map(({ word, occurrences }) => ({ word, occurrences }));
    return { entries: own.size, missingFromOther: missing.length, mostFrequent };
  };
  return { ...shared, first: unshared(ours, theirs), second: unshared(theirs, ours) };
}

export interface ListCheck {
  /** The entries for words of the source list. */
  readonly entries: number;
  /** Those whose best translation, and those of which any translation, is in the target list. */
  readonly best: number;
  readonly any: number;
}

/** Asks whether a colour is translated by a colour, or likewise for any other field that two word lists cover. */
export function checkWordLists(
  dictionary: Dictionary,
  sourceList: readonly string[],
  targetList: readonly string[],
  cut: Cut = {},
): ListCheck {
  const [isSource, isTarget] = [sourceList, targetList].map((list) => {
    const words = new Set(list.map(wordForm));
    return ({ word }: { word: string }) => words.has(withoutPartOfSpeech(word));
  });
  const entries = entriesOf(dictionary, cut).filter(isSource);
  return {
    entries: entries.length,
    best: entries.filter(({ translations }) => isTarget(translations[0])).length,
    any: entries.filter(({ translations }) => translations.some(isTarget)).length,
  };
}
