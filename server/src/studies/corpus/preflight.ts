// What would make a classifier succeed for the wrong reason.
import { KeyIndex } from '../../collections/keyIndex.ts';
import { quantile } from '../../learning/statistics.ts';
import { listed } from '../../protocol/studyWording.ts';
import { counted } from '../../protocol/wording.ts';
import type { Corpus, CorpusText } from './corpus.ts';
import { byClass, type Fragment, wholeTexts, wordsIn } from './fragments.ts';
import { typography } from './typography.ts';

export const preflight = (corpus: Corpus, texts: readonly Fragment[]): string[] => [
  ...duplicates(corpus),
  ...imbalance(corpus, texts),
  ...typography(corpus),
];

// Shorter sentences, and texts that share fewer words, are formulas.
const LEAST_PIECE_WORDS = 4;
const LEAST_SHARED_WORDS = 20;

/** Pairs of texts that share most of the words of the shorter. */
export function duplicates(corpus: Corpus): string[] {
  const texts = [...wholeTexts(corpus, 'study'), ...wholeTexts(corpus, 'test')];
  const [{ pieceHashes }] = corpus.sides;
  const pieces = new KeyIndex();
  const owners: Fragment[] = [];
  const pairs: [CorpusText, CorpusText][] = [];
  for (const text of texts) {
    const shared = new Map<Fragment, number>();
    for (let piece = text.from; piece < text.to; piece++) {
      const words = wordsIn(corpus, { from: piece, to: piece + 1 });
      if (words < LEAST_PIECE_WORDS) continue;
      const number = pieces.add(pieceHashes[piece]);
      owners[number] ??= text;
      if (owners[number] !== text) shared.set(owners[number], (shared.get(owners[number]) ?? 0) + words);
    }
    for (const [owner, words] of shared) {
      const shorter = Math.min(wordsIn(corpus, owner), wordsIn(corpus, text));
      if (words >= Math.max(shorter / 2, LEAST_SHARED_WORDS)) pairs.push([owner.text, text.text]);
    }
  }
  const placeOf = (a: CorpusText, b: CorpusText) => {
    if (a.role !== b.role) return 'in both the training and the test corpus';
    if (a.translated !== b.translated) return 'among both the originals and the translations';
    return a.group === b.group ? undefined : 'twice in one class, and so perhaps in both training and testing';
  };
  return [...new Set(pairs.map(([a, b]) => placeOf(a, b)))].filter(Boolean).map((place) => {
    const names = pairs.filter(([a, b]) => placeOf(a, b) === place).map(([a, b]) => `${a.name} and ${b.name}`);
    return `Duplicates: ${counted(names.length, 'text')}, or most of each, ${place}: ${listed(names)}.`;
  });
}

const isUneven = (a: number, b: number): boolean => Math.max(a, b) >= 1.5 * Math.min(a, b);

function imbalance(corpus: Corpus, fragments: readonly Fragment[]): string[] {
  const classes = byClass(fragments);
  const [originals, translations] = classes.map(({ length }) => length);
  const [originalWords, translatedWords] = classes.map((texts) =>
    quantile(
      texts.map((text) => wordsIn(corpus, text)),
      0.5,
    ),
  );
  return [
    isUneven(originals, translations) &&
      `Imbalance: ${counted(originals, 'original')} and ${counted(translations, 'translation')}. Classifiers will lean to the larger class; a ratio of 1 subsamples it.`,
    isUneven(originalWords, translatedWords) &&
      `Imbalance: the median original has ${counted(originalWords, 'word')} and the median translation ${translatedWords.toLocaleString('en')}, so length alone hints at the label. Set the words of a text, and their minimum.`,
  ].filter((warning) => warning !== false);
}
