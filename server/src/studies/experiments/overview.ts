import { sumOf } from '../../learning/statistics.ts';
import type { Table } from '../../protocol/study.ts';
import { startOf } from '../corpus/corpus.ts';
import { byClass, type Fragment, wordsIn } from '../corpus/fragments.ts';
import type { Lab } from '../lab.ts';
import { figure, text } from '../tables.ts';

/** Table 1 of both papers. */
export function overview({ corpus, texts }: Lab): Table {
  const rowOf = (name: string, fragments: readonly Fragment[]) => {
    const words = sumOf(fragments, (fragment) => wordsIn(corpus, fragment));
    const tokens = corpus.sides.map(({ language, pieceEnds }) => [
      `tokens-${language}`,
      sumOf(fragments, ({ from, to }) => startOf(pieceEnds, to) - startOf(pieceEnds, from)),
    ]);
    return {
      name,
      texts: fragments.length,
      sentences: sumOf(fragments, ({ from, to }) => to - from),
      words,
      meanWords: words / fragments.length,
      ...Object.fromEntries(tokens),
      groups: new Set(fragments.map(({ text }) => text.group)).size,
      originalLanguages: [...new Set(fragments.flatMap(({ text }) => text.originalLanguage ?? []))].sort().join(' '),
    };
  };
  const [original, translated] = byClass(texts);
  const [{ language }] = corpus.sides;
  const isParallel = corpus.sides.length > 1;
  return {
    id: 'corpus',
    title: 'The corpus',
    method: `${isParallel ? `Classes and words are those of the “${language}” side. ` : ''}Tokens include punctuation and numbers. A group, such as an author, is a subfolder, a file outside one, or what a manifest says.`,
    columns: [
      text('name', 'Class'),
      figure('texts', 'Texts'),
      figure('sentences', isParallel ? 'Aligned segments' : 'Sentences'),
      figure('words', 'Words'),
      figure('meanWords', 'Words a text'),
      ...corpus.sides.map((side) =>
        figure(`tokens-${side.language}`, isParallel ? `Tokens, ${side.language}` : 'Tokens'),
      ),
      figure('groups', 'Groups'),
      ...(texts.some((it) => it.text.originalLanguage) ? [text('originalLanguages', 'Written in')] : []),
    ],
    rows: [rowOf('original', original), rowOf('translated', translated), rowOf('all', texts)],
  };
}
