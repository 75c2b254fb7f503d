// What would make a classifier succeed for the wrong reason.
import { KeyIndex } from '../../learning/keyIndex.ts';
import { quantile, sumOf } from '../../learning/statistics.ts';
import { counted } from '../../protocol/wording.ts';
import { hashPieces } from './assembly.ts';
import type { Corpus, CorpusText } from './corpus.ts';
import { byClass, type Fragment, wholeTexts, wordsIn } from './fragments.ts';

const NAMED = 5;

export const listed = (names: readonly string[]): string =>
  `${names.slice(0, NAMED).join('; ')}${names.length > NAMED ? `; and ${names.length - NAMED} more` : ''}`;

/** At most `count` items, evenly spaced. */
export const evenSample = <Item>(items: readonly Item[], count: number): Item[] =>
  Array.from(
    { length: Math.min(count, items.length) },
    (_, i) => items[Math.floor(i * Math.max(items.length / count, 1))],
  );

// Shorter sentences, and texts that share fewer words, are formulas.
const LEAST_PIECE_WORDS = 4;
const LEAST_SHARED_WORDS = 20;

/** Pairs of texts that share most of the words of the shorter. */
export function duplicates(corpus: Corpus): string[] {
  const texts = [...wholeTexts(corpus, 'study'), ...wholeTexts(corpus, 'test')];
  const hashes = hashPieces(corpus.sides[0]);
  const pieces = new KeyIndex();
  const owners: Fragment[] = [];
  const pairs: [CorpusText, CorpusText][] = [];
  for (const text of texts) {
    const shared = new Map<Fragment, number>();
    for (let piece = text.from; piece < text.to; piece++) {
      const words = wordsIn(corpus, { from: piece, to: piece + 1 });
      if (words < LEAST_PIECE_WORDS) continue;
      const number = pieces.add(hashes[piece]);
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

export function imbalance(corpus: Corpus, fragments: readonly Fragment[]): string[] {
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

const MARKS = {
  'curly apostrophes': /[’‘]/g,
  'straight apostrophes': /'/g,
  'curly quotation marks': /[“”„]/g,
  'straight quotation marks': /"/g,
  guillemets: /[«»]/g,
  'long dashes': /[–—]/g,
  'hyphens used as dashes': / --? /g,
  'ellipsis characters': /…/g,
  'non-breaking spaces': /[\u00A0\u202F]/g,
  'soft hyphens': /\u00AD/g,
  'spaces before commas': / ,/g,
  'undecoded character references': /&#?\w{2,8};/g,
  'decomposed accents': /[\u0300-\u036F]/g,
};
const SAMPLED_SEGMENTS = 3000;
const LEAST_MARKS = 20;
const TELLING_RATIO = 4;

export function typography({ texts }: Corpus): string[] {
  const samples = [false, true].map((translated) => {
    const ofClass = texts.filter((text) => text.role === 'study' && text.translated === translated);
    const segments = evenSample(ofClass, SAMPLED_SEGMENTS).flatMap(({ sides }, _, { length }) =>
      evenSample(sides[0], Math.ceil(SAMPLED_SEGMENTS / length)),
    );
    return segments.map(({ text }) => text).join('\n');
  });
  const telling = Object.entries(MARKS).flatMap(([name, mark]) => {
    const counts = samples.map((sample) => sample.match(mark)?.length ?? 0);
    const [original, translated] = counts.map((count, i) => (1e5 * count) / samples[i].length);
    const isTelling = Math.max(original, translated) >= TELLING_RATIO * Math.min(original, translated);
    if (!isTelling || sumOf(counts, Number) < LEAST_MARKS) return [];
    return `${name} (${Math.round(original)} in originals, ${Math.round(translated)} in translations)`;
  });
  if (telling.length === 0) return [];
  return [
    `Typography gives the label away. Per 100,000 characters: ${telling.join('; ')}. The study reads all styles of a mark as one, but a mark that one class has lost remains a clue, and readers see the text as it is.`,
  ];
}
