import type { PairAlignment } from '../../alignment/aligner.ts';
import type { SideName, Sides } from '../../alignment/corpus.ts';
import { ONE_TO_ONE } from '../../alignment/patterns.ts';
import type { Token } from '../../alignment/units.ts';
import type { Link } from '../../alignment/words/grid.ts';
import type { AlignOptions } from '../align.ts';

type View = (alignment: PairAlignment, texts: Sides<string>) => string;

export const pharaoh = (links: readonly Link[]): string => links.map((link) => `${link[0]}-${link[1]}`).join(' ');

/** A joined word stays one token. */
const spaced = (tokens: readonly Token[]): string => tokens.map(({ word }) => word.replaceAll(' ', '_')).join(' ');

const chunks: View = (alignment) =>
  alignment.chunks
    .map((chunk) => {
      const words = (name: SideName) => spaced(alignment[name].slice(chunk[name].start, chunk[name].end));
      const [i, j] = chunk.inferred ?? [];
      const inferred =
        i === undefined || j === undefined ? '' : `${alignment.source[i].word} = ${alignment.target[j].word}`;
      const notes = [chunk.pattern !== ONE_TO_ONE && chunk.pattern, inferred && `inferred: ${inferred}`].filter(
        Boolean,
      );
      return `${[words('source'), words('target'), ...notes].join('\t')}\n`;
    })
    .join('');

const matrix: View = ({ source, target, matrix }) =>
  [
    ['', ...target.map(({ word }) => word)],
    ...matrix.map((row, i) => [source[i].word, ...row.map((cell) => Math.round(100 * cell))]),
  ]
    .map((row) => `${row.join('\t')}\n`)
    .join('');

const json: View = ({ source, target, links, chunks }, texts) =>
  JSON.stringify({
    source: { text: texts.source, tokens: source },
    target: { text: texts.target, tokens: target },
    links,
    chunks,
  });

export const PAIR_VIEWS: Record<AlignOptions['format'], View> = {
  pharaoh: ({ links }) => pharaoh(links),
  tokens: ({ source, target, links }) => [spaced(source), spaced(target), pharaoh(links)].join(' ||| '),
  chunks,
  matrix,
  json,
};
