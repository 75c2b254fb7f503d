import { onBothSides } from '../../alignment/corpus.ts';
import type { FuzzyMatch } from '../../protocol/suggestions.ts';
import type { Memories } from './concordance.ts';
import { type Column, textOf, unitsWith, wordSpansIn, wordsIn } from './memory.ts';

const LEAST_SIMILARITY = 0.6;
const MOST_MATCHES = 5;
const UNITS_COMPARED = 60;
/** Longer sources are not compared, for that takes the square of their length. */
const MOST_WORDS = 400;
/** What a match loses where only case or punctuation differs. */
const FORM_PENALTY = 0.01;

/** The units whose source is most like a text: one less the share of its words that must be edited. */
export function fuzzyMatches({ shelves, isOwn }: Memories, source: string): FuzzyMatch[] {
  const text = source.normalize();
  const words = wordsIn(text);
  if (words.length === 0 || words.length > MOST_WORDS) return [];
  const matches = shelves.flatMap((shelf) =>
    likelyUnits(shelf.source, words).flatMap((unit) => {
      const texts = onBothSides((side) => textOf(shelf[side], unit));
      const theirs = wordsIn(texts.source);
      const alike = 1 - editDistance(words, theirs) / Math.max(words.length, theirs.length);
      if (alike < LEAST_SIMILARITY || isOwn?.(shelf.file, texts)) return [];
      const marks = wordSpansIn(texts.source).filter((_, i) => !words.includes(theirs[i]));
      return {
        file: shelf.file,
        original: shelf.original,
        source: { text: texts.source, marks },
        target: { text: texts.target, marks: [] },
        similarity: alike === 1 && texts.source !== text ? 1 - FORM_PENALTY : alike,
      };
    }),
  );
  const distinct = new Map(matches.map((match) => [`${match.source.text}\0${match.target.text}`, match]));
  return [...distinct.values()].sort((a, b) => b.similarity - a.similarity).slice(0, MOST_MATCHES);
}

/** Those that share the most words, for their length. */
function likelyUnits(column: Column, words: readonly string[]): number[] {
  const shared = new Uint16Array(column.lengths.length);
  for (const word of words) {
    const units = unitsWith(column, word);
    for (let at = 0; at < units.length; at++) shared[units[at]]++;
  }
  const overlapOf = (unit: number) => shared[unit] / Math.max(words.length, column.lengths[unit]);
  const likely: number[] = [];
  for (let unit = shared.length - 1; unit >= 0; unit--) if (overlapOf(unit) >= LEAST_SIMILARITY) likely.push(unit);
  return likely.sort((a, b) => overlapOf(b) - overlapOf(a)).slice(0, UNITS_COMPARED);
}

function editDistance(a: readonly string[], b: readonly string[]): number {
  const row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    let diagonal = row[0]++;
    for (let j = 0; j < b.length; j++) {
      const best = Math.min(diagonal + (a[i] === b[j] ? 0 : 1), row[j] + 1, row[j + 1] + 1);
      diagonal = row[j + 1];
      row[j + 1] = best;
    }
  }
  return row[b.length];
}
