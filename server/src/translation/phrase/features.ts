/** Each feature, with its weight where there is nothing to tune on: between those tuned on Tatoeba and on help pages. */
const FIRST_WEIGHTS = {
  // Those of a phrase pair alone come first.
  'target given source': 0.6,
  'source given target': 0.85,
  'target words given source words': 0.15,
  'source words given target words': 0.4,
  rarity: -0.55,
  coherence: 0.55,
  'dropped words': -0.4,
  'added words': 0.2,
  phrases: 0.25,
  length: 1.25,
  'language model': 1.1,
  distortion: -0.35,
  'monotone with the last': 0.6,
  'swapped with the last': 0.15,
  'apart from the last': 0.3,
  'monotone with the next': 0.7,
  'swapped with the next': 0.2,
  'apart from the next': 0.6,
};

export const FEATURE_NAMES = Object.keys(FIRST_WEIGHTS);
export const DEFAULT_WEIGHTS = Object.values(FIRST_WEIGHTS);

export const LANGUAGE_MODEL = FEATURE_NAMES.indexOf('language model');
export const DISTORTION = FEATURE_NAMES.indexOf('distortion');
/** The first of six: three orientations towards the last phrase, then three towards the next. */
export const ORIENTATION = FEATURE_NAMES.indexOf('monotone with the last');

export const MONOTONE = 0;
export const SWAPPED = 1;
export const APART = 2;
export const TOWARDS_NEXT = 3;
