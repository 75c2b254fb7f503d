import { seededRandom } from '../../learning/random.ts';
import type { Study } from '../../protocol/study.ts';
import { counted } from '../../protocol/wording.ts';
import { InputError } from '../../text/inputError.ts';
import type { Corpus } from './corpus.ts';
import { byClass, type Fragment, resized, subsampled, wholeTexts, wordsIn } from './fragments.ts';

const FEW_TEXTS = 4;
const PASSAGE_WORDS = 500;

/** The labelled texts, joined, cut and subsampled as the study says. */
export function textsToStudy(corpus: Corpus, study: Study, warn: (message: string) => void): Fragment[] {
  const { words, minWords = 1, ratio, seed = 1 } = study;
  let texts = wholeTexts(corpus, 'study');
  const isTooFewAndLong = (ofClass: Fragment[]) =>
    ofClass.length < FEW_TEXTS && ofClass.some((text) => wordsIn(corpus, text) > 2 * PASSAGE_WORDS);
  if (words) texts = resized(corpus, texts, words);
  else if (byClass(texts).some(isTooFewAndLong)) {
    warn(`A class has fewer than ${FEW_TEXTS} texts, so all are cut into passages of ${PASSAGE_WORDS} words.`);
    texts = resized(corpus, texts, PASSAGE_WORDS);
  }
  const kept = texts.filter((text) => wordsIn(corpus, text) >= minWords);
  const sampled = ratio ? subsampled(kept, ratio, seededRandom(seed)) : kept;
  for (const stage of [kept, sampled]) {
    const empty = byClass(stage).findIndex((ofClass) => ofClass.length === 0);
    if (empty < 0) continue;
    const size = minWords > 1 ? ` of at least ${counted(minWords, 'word')}` : '';
    throw new InputError(
      `The corpus has no ${['original', 'translated'][empty]} text${size} in “${study.language}”. A study needs both classes.`,
    );
  }
  return sampled;
}
