/** Each feature of a translation, with its weight where there is nothing to tune on. */
const FIRST_WEIGHTS = {
  // Those of a phrase pair alone come first.
  'target given source': 0.5,
  'source given target': 0.4,
  'target words given source words': 0.2,
  'source words given target words': 0.3,
  rarity: -0.5,
  coherence: 0.2,
  'dropped words': -0.3,
  'added words': 0,
  phrases: 0,
  length: 1,
  'language model': 0.7,
  distortion: -0.2,
  'monotone with the last': 0.3,
  'swapped with the last': 0.3,
  'apart from the last': 0.3,
  'monotone with the next': 0.3,
  'swapped with the next': 0.3,
  'apart from the next': 0.3,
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
