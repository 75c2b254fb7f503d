import { countKeys } from '../../learning/counting.ts';
import type { Random } from '../../learning/random.ts';
import { buildWeightTable } from '../../learning/weightTable.ts';
import type { DetectorModel } from '../detector.ts';
import type { NgramReader } from '../representations.ts';
import { trainingRows, trainNgramSvm } from './ngramSvm.ts';
import { forEachSentence, type Sample } from './samples.ts';

const FEWEST_SAMPLES = 20;

// A genre's own texts score near 1. One never trained on, such as news, may pass 0, but seldom this.
const SURE_SCORE = 0.3;

/** For each genre but `general`, an SVM on word forms that tells it from the rest. */
export function trainGenres(
  samples: readonly Sample[],
  readNgrams: NgramReader,
  random: Random,
): Pick<DetectorModel, 'genres'> {
  const counts = countKeys(
    samples,
    (sample, count) =>
      forEachSentence(sample, (text, sentence) => {
        const { keys, unigrams } = readNgrams(text, sentence);
        for (let i = 0; i < unigrams; i++) count(keys[0][i]);
      }),
    FEWEST_SAMPLES,
  );
  const rows = trainingRows(samples, [...samples.keys()]);
  const genres = [...new Set(samples.map((sample) => sample.genre))].filter((genre) => genre !== 'general');
  return {
    genres: genres.map((genre) => {
      const { weights, bias } = trainNgramSvm(counts.rows, rows, (sample) => sample.genre === genre, random);
      return { genre, words: buildWeightTable(counts.keys, weights), threshold: SURE_SCORE - bias };
    }),
  };
}
