import { wordForm } from '../../text/typography.ts';
import type { Dictionary } from './dictionary.ts';

export interface Translation {
  readonly word: string;
  readonly probability: number;
}

export interface Entry {
  readonly word: string;
  readonly occurrences: number;
  /** The most probable first; never none. */
  readonly translations: readonly Translation[];
}

/** Which entries and translations are shown. */
export interface Cut {
  /** An entry ends with the translation that brings it to this much probability. */
  readonly mass?: number;
  readonly limit?: number;
  /** A word must occur more often than this, and a translation be more probable than that. */
  readonly occurrencesOver?: number;
  readonly probabilityOver?: number;
}

export const DEFAULT_MASS = 0.95;

/** The two settings of Santos and Simões (2008). */
export const PAPER_UNFILTERED: Cut = { mass: 1, limit: 8 };
export const PAPER_FILTERED: Cut = { ...PAPER_UNFILTERED, occurrencesOver: 5, probabilityOver: 0.05 };

/** From source to target, the most frequent word first. */
export function entriesOf(dictionary: Dictionary, cut: Cut = {}): Entry[] {
  return dictionary.source.words.flatMap((_, row) => entryAt(dictionary, row, cut) ?? []);
}

const rowsOfWords = new WeakMap<Dictionary, Map<string, number>>();

/** The entry of a source word, in any letter case. */
export function lookUp(dictionary: Dictionary, word: string, cut: Cut = {}): Entry | undefined {
  const rows = rowsOfWords.get(dictionary) ?? new Map(dictionary.source.words.map((known, row) => [known, row]));
  rowsOfWords.set(dictionary, rows);
  const row = rows.get(word) ?? rows.get(wordForm(word.trim()));
  return row === undefined ? undefined : entryAt(dictionary, row, cut);
}

/** A lemma with no part of speech stands for all that it has. */
export function lookUpAll(dictionary: Dictionary, word: string, cut: Cut = {}): Entry[] {
  const { unit, words } = dictionary.source;
  const tagged = unit === 'lemma-pos' ? words.filter((known) => known.startsWith(`${word.toLowerCase()}_`)) : [];
  return [word, ...tagged].flatMap((it) => lookUp(dictionary, it, cut) ?? []);
}

function entryAt({ source, target, pairs }: Dictionary, row: number, cut: Cut): Entry | undefined {
  const { mass = DEFAULT_MASS, limit = Number.POSITIVE_INFINITY, occurrencesOver = 0, probabilityOver = 0 } = cut;
  if (source.occurrences[row] <= occurrencesOver) return undefined;
  const { rowStarts, columns, counts } = pairs;
  const cells = Array.from({ length: rowStarts[row + 1] - rowStarts[row] }, (_, i) => rowStarts[row] + i);
  const translations: Translation[] = [];
  let reached = 0;
  for (const cell of cells.sort((a, b) => counts[b] - counts[a] || columns[a] - columns[b])) {
    const probability = Math.min(1, counts[cell] / source.linked[row]);
    if ((reached >= mass && mass < 1) || translations.length >= limit || probability <= probabilityOver) break;
    translations.push({ word: target.words[columns[cell]], probability });
    reached += probability;
  }
  if (translations.length === 0) return undefined;
  return { word: source.words[row], occurrences: Math.round(source.occurrences[row]), translations };
}
