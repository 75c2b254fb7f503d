// What training a style model asks of a user's corpus.

import type { Calibration } from '../../detection/calibration.ts';
import { FEWEST_SOURCES, type LabelledText, SAMPLE_WORDS } from '../../detection/training/samples.ts';
import { logistic, sumOf } from '../../learning/statistics.ts';
import { counted } from '../../protocol/wording.ts';
import { InputError } from '../../text/inputError.ts';
import { startOf } from '../corpus/corpus.ts';
import { byClass, cut, type Fragment, wordsIn } from '../corpus/fragments.ts';
import { passageReader } from '../corpus/passages.ts';
import type { Lab } from '../lab.ts';

const LEAST_WORDS = 5000;
/** Chance is told from authorship by comparing samples of one source, so a source needs a few. */
const LEAST_SOURCE_WORDS = 3 * SAMPLE_WORDS;
const MADE_UP_SOURCES = 5;

/** Small groups are pooled into sources; a class of too few groups is cut into them. */
export function labelledTextsOf({ corpus, texts, warn }: Lab): LabelledText[] {
  const { paragraphs } = passageReader(corpus, 0);
  const [{ pieceEnds }] = corpus.sides;
  const wordsOf = (fragments: readonly Fragment[]) => sumOf(fragments, (fragment) => wordsIn(corpus, fragment));
  const pooled = (groups: Iterable<Fragment[]>, least: number) => {
    const sources: Fragment[][] = [];
    let words = least;
    for (const group of groups) {
      if (words >= least) words = 0;
      if (words === 0) sources.push([]);
      for (const fragment of group) sources[sources.length - 1].push(fragment);
      words += wordsOf(group);
    }
    return { sources, full: sources.length - Number(words < least) };
  };

  return byClass(texts).flatMap((ofClass, label) => {
    const [name, words] = [['originals', 'translations'][label], wordsOf(ofClass)];
    if (words < LEAST_WORDS) {
      throw new InputError(
        `The ${name} hold ${counted(words, 'word')}. A model needs at least ${counted(LEAST_WORDS, 'word')} of each class.`,
      );
    }
    let { sources, full } = pooled(Map.groupBy(ofClass, ({ text }) => text.group).values(), LEAST_SOURCE_WORDS);
    if (full < FEWEST_SOURCES) {
      warn(
        `The ${name} come from fewer than ${FEWEST_SOURCES} files or groups of any size, so the model may learn their authors and topics, and seem surer than it is.`,
      );
      const parts = ofClass.flatMap((text) => cut(corpus, text, Math.ceil(wordsIn(corpus, text) / SAMPLE_WORDS)));
      ({ sources } = pooled(
        parts.map((part) => [part]),
        words / MADE_UP_SOURCES,
      ));
    }
    return sources.map((source, i) => ({
      genre: 'general' as const,
      translated: label === 1,
      source: `${i}`,
      segments: source.flatMap(({ from, to }) => paragraphs(startOf(pieceEnds, from), startOf(pieceEnds, to))),
    }));
  });
}

/** The logistic curve of this steepness is within 1% of the normal distribution. */
const NORMAL_STEEPNESS = 1.702;
const LEAST_ACCURACY = 0.55;

/** The accuracy to expect on texts of 1,000 words from unseen sources. Refuses a model that is no better than chance. */
export function expectedAccuracy({ original, translated, sourceVariance, wordVariance }: Calibration): number {
  const accuracy = logistic(
    (NORMAL_STEEPNESS * (translated - original)) / 2 / Math.sqrt(sourceVariance + wordVariance / 1000),
  );
  if (accuracy >= LEAST_ACCURACY) return accuracy;
  throw new InputError(
    'On texts that it has not seen, the model cannot tell the two classes apart, so it was not saved.',
  );
}
