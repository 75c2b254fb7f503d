import { IntList } from '../collections/intList.ts';
import { sharedArray } from '../collections/sharedArray.ts';
import type { Span } from '../text/span.ts';
import type { Unit } from './unitNames.ts';

/** The most tokens on one side of a pair that is aligned. */
export const MAX_TOKENS = 1000;

export type SideName = 'source' | 'target';
export type Sides<Value> = { readonly [name in SideName]: Value };
export type SentencePair = Sides<readonly string[]>;

export const SIDE_NAMES: readonly SideName[] = ['source', 'target'];
export const OTHER_SIDE = { source: 'target', target: 'source' } as const;

export const onBothSides = <Value>(make: (name: SideName) => Value): Sides<Value> => ({
  source: make('source'),
  target: make('target'),
});

/** How many words or sentences a span holds. */
export const sizeOf = ({ start, end }: Span): number => end - start;

export const placesIn = (span: Span): number[] => Array.from({ length: sizeOf(span) }, (_, i) => span.start + i);

/** What the words of one side are. */
export interface WordKind {
  readonly language?: string;
  readonly unit: Unit;
}

/** One side's sentences, end to end. */
export interface Sentences {
  /** Indexes into a list of words. */
  readonly tokens: Int32Array;
  /** Where each sentence starts among the tokens, and lastly where they end. */
  readonly starts: Int32Array;
}

export interface CorpusSide extends Sentences, WordKind {
  readonly words: readonly string[];
}

/** Sentence pairs as integers. A pair that cannot be aligned keeps its place, with no tokens on either side. */
export interface Corpus extends Sides<CorpusSide> {
  readonly size: number;
}

export function flawOf({ source, target }: SentencePair): 'empty side' | 'too long' | undefined {
  if (source.length === 0 || target.length === 0) return 'empty side';
  return source.length > MAX_TOKENS || target.length > MAX_TOKENS ? 'too long' : undefined;
}

const FORMS: Sides<WordKind> = onBothSides(() => ({ unit: 'form' }));

/** `spell` gives the word that a token counts as; it is asked once for each distinct token. */
export function corpusBuilder(kinds = FORMS, spell = (token: string) => token) {
  const builders = onBothSides(() => new SideBuilder(spell));
  let size = 0;
  return {
    add(pair: SentencePair): void {
      const isUsable = !flawOf(pair);
      builders.source.add(isUsable ? pair.source : []);
      builders.target.add(isUsable ? pair.target : []);
      size++;
    },
    finish: (): Corpus => ({ size, ...onBothSides((name) => ({ ...kinds[name], ...builders[name].finish() })) }),
  };
}

export function corpusOf(pairs: Iterable<SentencePair>, kinds = FORMS): Corpus {
  const builder = corpusBuilder(kinds);
  for (const pair of pairs) builder.add(pair);
  return builder.finish();
}

const sentenceOf = ({ words, tokens, starts }: CorpusSide, index: number): string[] =>
  Array.from(tokens.subarray(starts[index], starts[index + 1]), (id) => words[id]);

export function* pairsOf(corpus: Corpus): Generator<SentencePair> {
  for (let pair = 0; pair < corpus.size; pair++) yield onBothSides((name) => sentenceOf(corpus[name], pair));
}

export function occurrencesIn({ words, tokens }: CorpusSide): Float32Array {
  const counts = new Int32Array(words.length);
  for (let i = 0; i < tokens.length; i++) counts[tokens[i]]++;
  return new Float32Array(counts);
}

class SideBuilder {
  readonly #spell: (token: string) => string;
  readonly #tokenIds = new Map<string, number>();
  readonly #wordIds = new Map<string, number>();
  readonly #starts = [0];
  readonly #tokens = new IntList();

  constructor(spell: (token: string) => string) {
    this.#spell = spell;
  }

  add(sentence: readonly string[]): void {
    for (const token of sentence) this.#tokens.push(this.#tokenIds.get(token) ?? this.#enter(token));
    this.#starts.push(this.#tokens.length);
  }

  finish(): Sentences & { words: string[] } {
    const tokens = sharedArray(Int32Array, this.#tokens.length);
    const starts = sharedArray(Int32Array, this.#starts.length);
    tokens.set(this.#tokens.values.subarray(0, tokens.length));
    starts.set(this.#starts);
    return { words: [...this.#wordIds.keys()], tokens, starts };
  }

  #enter(token: string): number {
    const word = this.#spell(token);
    const id = this.#wordIds.get(word) ?? this.#wordIds.size;
    this.#wordIds.set(word, id);
    this.#tokenIds.set(token, id);
    return id;
  }
}
