import { sumOf } from '../../learning/statistics.ts';
import { onBothSides, type Sides, type WordKind } from '../corpus.ts';
import type { Dictionary } from './dictionary.ts';
import { facing } from './direction.ts';
import { type Cut, entriesOf } from './entries.ts';

/** The measures of Santos and Simões (2008), for one direction. */
export interface Measures extends WordKind {
  readonly entries: number;
  /** Translations an entry. */
  readonly fertility: number;
  /** Of a token dictionary: the shares of the other side's distinct words, and of its tokens, that were aligned. */
  readonly typeDensity?: number;
  readonly tokenDensity?: number;
}

export interface Description extends Sides<Measures> {
  readonly kind: Dictionary['kind'];
  /** Of a token dictionary. A chunk's size is the mean of its two sides' words. */
  readonly chunks?: {
    readonly count: number;
    readonly averageSize: number;
    /** The commonest first. */
    readonly shapes: readonly { readonly shape: string; readonly count: number }[];
  };
}

/** `source` describes the entries for source words, and `target` those for target words. */
export function describeDictionary(dictionary: Dictionary, cut: Cut = {}): Description {
  const directions = onBothSides((name) => measure(facing(dictionary, name), cut));
  const { kind, chunkShapes } = dictionary;
  if (!chunkShapes) return { kind, ...directions };
  const shapes = Object.entries(chunkShapes)
    .map(([shape, count]) => ({ shape, count }))
    .sort((a, b) => b.count - a.count || (a.shape < b.shape ? -1 : 1));
  const count = sumOf(shapes, ({ count }) => count);
  const words = sumOf(shapes, ({ shape, count }) => count * sumOf(shape.split(':'), Number));
  return { kind, ...directions, chunks: { count, averageSize: words / 2 / count, shapes } };
}

function measure(dictionary: Dictionary, cut: Cut): Measures {
  const { source, target } = dictionary;
  const entries = entriesOf(dictionary, cut);
  const translations = sumOf(entries, ({ translations }) => translations.length);
  const measures = {
    language: source.language,
    unit: source.unit,
    entries: entries.length,
    fertility: translations / Math.max(1, entries.length),
  };
  if (dictionary.kind !== 'token') return measures;
  return {
    ...measures,
    typeDensity: target.linked.filter((count) => count > 0).length / target.words.length,
    tokenDensity: sumOf(target.linked, Number) / sumOf(target.occurrences, Number),
  };
}
