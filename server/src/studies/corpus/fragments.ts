import { type Random, shuffle } from '../../learning/random.ts';
import { type Corpus, type CorpusText, itemAt, type Role, sourceOf, startOf } from './corpus.ts';

/** What is classified: a run of pieces, with the text in which it starts. */
export interface Fragment {
  readonly from: number;
  readonly to: number;
  readonly text: CorpusText;
}

/** Of the first side. */
export const wordsIn = ({ sides }: Corpus, { from, to }: Omit<Fragment, 'text'>): number =>
  sides[0].wordsBefore[to] - sides[0].wordsBefore[from];

export const isTranslated = ({ text }: Fragment): boolean => text.translated;

/** The originals, then the translations. */
export const byClass = (fragments: readonly Fragment[]): Fragment[][] =>
  [false, true].map((translated) => fragments.filter((fragment) => isTranslated(fragment) === translated));

export const wholeTexts = ({ texts, textEnds }: Corpus, role: Role): Fragment[] =>
  texts.map((text, i) => ({ from: startOf(textEnds, i), to: textEnds[i], text })).filter((it) => it.text.role === role);

export const piecesOf = (fragments: readonly Fragment[]): Fragment[] =>
  fragments.flatMap(({ from, to, text }) =>
    Array.from({ length: to - from }, (_, i) => ({ from: from + i, to: from + i + 1, text })),
  );

/** Joins the texts of each source, and cuts them between pieces into even parts of up to about `words` words. */
export function resized(corpus: Corpus, texts: readonly Fragment[], words: number): Fragment[] {
  return [...Map.groupBy(texts, ({ text }) => sourceOf(text)).values()].flatMap((source) => {
    const whole = { ...source[0], to: source[source.length - 1].to };
    return cut(corpus, whole, Math.ceil(wordsIn(corpus, whole) / words));
  });
}

/** Fewer parts result where pieces are longer than a part. */
export function cut(corpus: Corpus, whole: Fragment, count: number): Fragment[] {
  const share = wordsIn(corpus, whole) / count;
  const parts: Fragment[] = [];
  for (let from = whole.from, to = from + 1, due = share; to <= whole.to; to++) {
    const done = wordsIn(corpus, { from: whole.from, to });
    if (to < whole.to && done + wordsIn(corpus, { from: to, to: to + 1 }) / 2 <= due) continue;
    parts.push({ from, to, text: corpus.texts[itemAt(corpus.textEnds, from)] });
    from = to;
    due = share * (Math.max(Math.round(done / share), parts.length) + 1);
  }
  return parts;
}

/** Drops random fragments of one class, to leave `ratio` originals for each translation. */
export function subsampled(fragments: readonly Fragment[], ratio: number, random: Random): Fragment[] {
  const [original, translated] = byClass(fragments).map((ofClass) => shuffle(ofClass, random));
  return original
    .slice(0, Math.round(translated.length * ratio))
    .concat(translated.slice(0, Math.round(original.length / ratio)))
    .sort((a, b) => a.from - b.from);
}
