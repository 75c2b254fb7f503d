import type { TaggedText } from '../../grammar/taggedText.ts';
import type { Tagger } from '../../grammar/tagger.ts';
import { countWords, sentencesOf, type TokenRange } from '../../grammar/tokenRange.ts';
import { sumOf } from '../../learning/statistics.ts';
import type { Genre } from '../../protocol/findings.ts';

export interface Label {
  readonly translated: boolean;
  readonly genre: Genre;
  /** The speaker, author or publication. A model is never judged on a source that it was trained on. */
  readonly source: string;
  /** The region whose variety of the language it is in, where that is known. */
  readonly region?: string;
}

export interface LabelledText extends Label {
  readonly segments: readonly string[];
}

/** A stretch of one source, of about `SAMPLE_WORDS` words. */
export interface Sample extends Label {
  readonly segments: readonly TaggedText[];
  readonly words: number;
}

export const SAMPLE_WORDS = 250;

/** Tags the texts, joins those of each source and cuts them anew. A source's samples stay together and in order. */
export function sampleTexts(texts: readonly LabelledText[], tagger: Tagger): Sample[] {
  const samples: Sample[] = [];
  for (const ofSource of Map.groupBy(texts, sourceOf).values()) {
    let segments: TaggedText[] = [];
    let words = 0;
    const close = () => {
      samples.push({ ...ofSource[0], segments, words });
      segments = [];
      words = 0;
    };
    for (const segment of ofSource.flatMap((text) => text.segments)) {
      const tagged = tagger.tag(segment);
      segments.push(tagged);
      words += countWords(tagged, { from: 0, to: tagged.length });
      if (words >= SAMPLE_WORDS) close();
    }
    if (words >= SAMPLE_WORDS / 3) close();
  }
  return samples;
}

/** One genre's originals, or its translations. */
export const stratumOf = ({ genre, translated }: Label): string => `${genre} ${translated}`;
export const sourceOf = (label: Label): string => `${stratumOf(label)} ${label.source}`;

/** Fewer sources than this say nothing of their class. */
export const FEWEST_SOURCES = 3;

export const countSources = (labels: readonly Label[]): number => new Set(labels.map(sourceOf)).size;

/** The originals, then the translations. */
export const byClass = <Item>(items: readonly Item[], labelOf: (item: Item) => Pick<Label, 'translated'>): Item[][] =>
  [false, true].map((side) => items.filter((item) => labelOf(item).translated === side));

/** Each sample's fold. A source stays whole, and each stratum is spread evenly. */
export function foldsBySource(samples: readonly Sample[], count: number): number[] {
  const foldOf = new Map<string, number>();
  for (const stratum of Map.groupBy(samples, stratumOf).values()) {
    const sizes = new Array<number>(count).fill(0);
    for (const [source, ofSource] of [...Map.groupBy(stratum, sourceOf)].sort(([, a], [, b]) => b.length - a.length)) {
      const fold = sizes.indexOf(Math.min(...sizes));
      sizes[fold] += ofSource.length;
      foldOf.set(source, fold);
    }
  }
  return samples.map((sample) => foldOf.get(sourceOf(sample)) as number);
}

/** The samples of one source, taken as one. */
export const joinSources = (samples: readonly Sample[]): Sample[] => joinSamples(samples, Infinity);

/** Joins neighbouring samples of a source into ones of `size` words or more; a source's last may be shorter. */
export function joinSamples(samples: readonly Sample[], size: number): Sample[] {
  const joined: (Sample & { segments: TaggedText[]; words: number })[] = [];
  for (const sample of samples) {
    const last = joined.at(-1);
    if (last && last.words < size && sourceOf(last) === sourceOf(sample)) {
      last.segments.push(...sample.segments);
      last.words += sample.words;
    } else {
      joined.push({ ...sample, segments: [...sample.segments] });
    }
  }
  return joined;
}

export function forEachSentence(sample: Sample, visit: (text: TaggedText, sentence: TokenRange) => void): void {
  for (const text of sample.segments) for (const sentence of sentencesOf(text)) visit(text, sentence);
}

// Below this size a source counts in proportion to its words; above, only as their square root.
const FULL_SOURCE_WORDS = 5000;

/** How much each word of a sample counts. The words of each stratum add up to 1, and no source dominates it. */
export function wordShares(samples: readonly Sample[]): number[] {
  const totals = (keyOf: (label: Label) => string, amount: (sample: Sample) => number) => {
    const sums = new Map([...Map.groupBy(samples, keyOf)].map(([key, group]) => [key, sumOf(group, amount)]));
    return (sample: Sample) => sums.get(keyOf(sample)) as number;
  };
  const sourceWords = totals(sourceOf, (sample) => sample.words);
  const damping = (sample: Sample) => Math.max(sourceWords(sample), FULL_SOURCE_WORDS) ** -0.5;
  const stratumWords = totals(stratumOf, (sample) => sample.words * damping(sample));
  return samples.map((sample) => damping(sample) / stratumWords(sample));
}
