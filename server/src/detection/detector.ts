import type { Tag, TaggedText } from '../grammar/taggedText.ts';
import type { TokenRange } from '../grammar/tokenRange.ts';
import { sumWeights, type WeightTable } from '../learning/weightTable.ts';
import type { Genre } from '../protocol/findings.ts';
import type { Calibration } from './calibration.ts';
import { createNgramReader, REPRESENTATIONS } from './representations.ts';

export interface DetectorModel {
  /** Each n-gram's weight in its representation's SVM, times that SVM's weight in the combiner. */
  readonly ngrams: WeightTable;
  /** By representation, the score per word of a text midway between the classes. */
  readonly neutral: readonly number[];
  /** The genres that can be told from the text, each with its words' weights and the score per word to be passed. */
  readonly genres: readonly { readonly genre: Genre; readonly words: WeightTable; readonly threshold: number }[];
  readonly calibrations: ByGenre<Calibration>;
}

/** `general` stands in for each genre that has no value of its own. */
export type ByGenre<Value> = { readonly general: Value } & { readonly [genre in Genre]?: Value };

export const forGenre = <Value>(values: ByGenre<Value>, genre: Genre): Value => values[genre] ?? values.general;

/** A text's scores: one for each representation, then one for each genre. Those of its sentences add up to it. */
export type Profile = number[];

export interface Detector {
  profile(text: TaggedText, sentence: TokenRange): Profile;
  emptyProfile(): Profile;
  genreOf(profile: Profile, words: number): Genre;
  /** By representation, how far the text's score lies on the translated side of the middle. */
  leanings(profile: Profile, words: number, calibration: Calibration): number[];
}

const VIEWS = REPRESENTATIONS.length;

// A few words show no genre, so a text must pass the threshold by this much in all.
const GENRE_MARGIN = 15;

export function scoreOf(profile: Readonly<Profile>): number {
  let score = 0;
  for (let view = 0; view < VIEWS; view++) score += profile[view];
  return score;
}

export function addProfile(total: Profile, part: Readonly<Profile>): void {
  for (let i = 0; i < total.length; i++) total[i] += part[i];
}

export function createDetector(model: Omit<DetectorModel, 'calibrations'>, tags: readonly Tag[]): Detector {
  const { ngrams, neutral, genres } = model;
  const readNgrams = createNgramReader(tags);

  return {
    profile(text, sentence) {
      const { keys, unigrams, count } = readNgrams(text, sentence);
      const profile: Profile = [];
      for (let view = 0; view < VIEWS; view++) profile.push(sumWeights(ngrams, keys[view], count));
      for (let i = 0; i < genres.length; i++) profile.push(sumWeights(genres[i].words, keys[0], unigrams));
      return profile;
    },
    // With -0 the array holds fractions from the start, and compiled code is not thrown away when the first is added.
    emptyProfile: () => new Array<number>(VIEWS + genres.length).fill(-0),
    genreOf(profile, words) {
      const margins = genres.map(({ threshold }, i) => profile[VIEWS + i] - threshold * words);
      const best = Math.max(...margins);
      return best > GENRE_MARGIN ? genres[margins.indexOf(best)].genre : 'general';
    },
    leanings(profile, words, { original, translated }) {
      const drift = ((original + translated) / 2 - scoreOf(neutral)) / VIEWS;
      return neutral.map((middle, view) => profile[view] - words * (middle + drift));
    },
  };
}
