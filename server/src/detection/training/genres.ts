import { countKeys } from '../../learning/counting.ts';
import type { Random } from '../../learning/random.ts';
import { buildWeightTable } from '../../learning/weightTable.ts';
import { type DetectorModel, genreKey } from '../detector.ts';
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
): Pick<DetectorModel, 'genres' | 'genreWords'> {
  const counts = countKeys(
    samples,
    (sample, count) => {
      const visit = (key: number, view: number, length: number) => view === 0 && length === 1 && count(key);
      forEachSentence(sample, (text, sentence) => readNgrams(text, sentence, visit));
    },
    FEWEST_SAMPLES,
  );
  const rows = trainingRows(samples, [...samples.keys()]);
  const genres = [...new Set(samples.map((sample) => sample.genre))].filter((genre) => genre !== 'general');
  const models = genres.map((genre) => trainNgramSvm(counts.rows, rows, (sample) => sample.genre === genre, random));
  return {
    genres: genres.map((genre, i) => ({ genre, threshold: SURE_SCORE - models[i].bias })),
    genreWords: buildWeightTable(
      genres.flatMap((_, i) => Array.from(counts.keys, (key) => genreKey(key, i))),
      Float64Array.from(models.flatMap(({ weights }) => [...weights])),
    ),
  };
}
