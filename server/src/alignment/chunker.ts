// The chunker of Santos and Simões (2008): the path through a pair's matrix that puts most words into correspondence.
import type { Span } from '../text/span.ts';
import { onBothSides, placesIn, type SentencePair, type Sides, sizeOf } from './corpus.ts';
import { PATTERNS, type Pattern } from './patterns.ts';
import type { Link } from './words/grid.ts';

/** A stretch of words on each side that translate each other. One side may be empty. */
export interface Chunk extends Sides<Span> {
  /** The order of words that explains it, from `A=A` to the likes of `ABC=CBA`. */
  readonly pattern?: string;
  /** The link between the only two words in it that the dictionary does not account for. */
  readonly inferred?: Link;
}

/** A row for each source word, with its translation probability for each target word. */
export type Matrix = readonly (readonly number[])[];

const LEAST_CELL = 0.02;
/** What is left of a cell that the word aligner, which sees the context, did not link. */
const UNLINKED_SHARE = 0.1;
const DISTANCE_COST = 0.5;
/** Of the best cell in the same row or column. */
const LEAST_SHARE_OF_BEST = 0.3;
/** A link this probable holds chunks together over any distance. */
const FIRM_LINK = 0.1;

/** The chunks cover both sentences, in order. */
export function findChunks(pair: SentencePair, matrix: Matrix, links: readonly Link[]): Chunk[] {
  const blocks = bestPath(smooth(matrix, links));
  const matched = onBothSides((name) => new Uint8Array(pair[name].length));
  const match = ([i, j]: Link) => {
    matched.source[i] = matched.target[j] = 1;
  };
  for (const { pattern, source, target } of blocks) {
    for (const [i, j] of pattern.cells) match([source.start + i, target.start + j]);
  }
  const loose = links.filter(([i, j]) => !matched.source[i] || !matched.target[j]);
  const isFirm = ([i, j]: Link) => matrix[i][j] >= FIRM_LINK;
  const chunks = mergeLinked(withGaps(blocks, pair), loose, isFirm);
  for (const link of loose) if (isFirm(link)) match(link);

  return chunks.map((chunk) => {
    const left = onBothSides((name) => placesIn(chunk[name]).filter((place) => !matched[name][place]));
    if (left.source.length !== 1 || left.target.length !== 1) return chunk;
    const [i, j] = [left.source[0], left.target[0]];
    const isContradicted = links.some((link) => (link[0] === i) !== (link[1] === j));
    const areAlike = /\p{L}/u.test(pair.source[i]) === /\p{L}/u.test(pair.target[j]);
    return isContradicted || !areAlike ? chunk : { ...chunk, inferred: [i, j] };
  });
}

/** Favours the cells that are linked or near the diagonal, and clears those that are outdone in their row and column. */
function smooth(matrix: Matrix, links: readonly Link[]): number[][] {
  const columns = matrix[0].length;
  const cells = matrix.map((row, i) =>
    row.map((cell, j) => {
      const distance = Math.abs((i + 0.5) / matrix.length - (j + 0.5) / columns);
      return cell * UNLINKED_SHARE * (1 - DISTANCE_COST * distance);
    }),
  );
  for (const [i, j] of links) cells[i][j] /= UNLINKED_SHARE;
  const bestInColumn = cells[0].map((_, j) => cells.reduce((best, row) => Math.max(best, row[j]), 0));
  return cells.map((row) => {
    const best = Math.max(...row);
    return row.map((cell, j) =>
      cell >= Math.max(LEAST_CELL, LEAST_SHARE_OF_BEST * Math.min(best, bestInColumn[j])) ? cell : 0,
    );
  });
}

interface Block extends Sides<Span> {
  readonly pattern: Pattern;
}

/** The patterns, in order on both sides, that cover most cells; among equals, the strongest cells. */
function bestPath(cells: Matrix): Block[] {
  const rows = cells.length;
  const columns = cells[0].length;
  const width = columns + 1;
  const best = new Float64Array((rows + 1) * width);
  const chosen = new Map<number, Pattern>();
  for (let i = rows - 1; i >= 0; i--) {
    const isRowEmpty = cells[i].every((cell) => cell === 0);
    for (let j = columns - 1; j >= 0; j--) {
      const at = i * width + j;
      best[at] = Math.max(best[at + 1], best[at + width]);
      if (isRowEmpty) continue;
      for (const pattern of PATTERNS) {
        if (i + pattern.rows > rows || j + pattern.columns > columns) continue;
        const gain = gainOf(pattern, cells, i, j);
        const total = gain + best[at + pattern.rows * width + pattern.columns];
        if (gain === 0 || total <= best[at]) continue;
        best[at] = total;
        chosen.set(at, pattern);
      }
    }
  }
  const blocks: Block[] = [];
  for (let i = 0, j = 0; i < rows && j < columns;) {
    const pattern = chosen.get(i * width + j);
    if (pattern) {
      blocks.push({
        pattern,
        source: { start: i, end: i + pattern.rows },
        target: { start: j, end: j + pattern.columns },
      });
      i += pattern.rows;
      j += pattern.columns;
    } else if (best[i * width + j + 1] > best[(i + 1) * width + j]) j++;
    else i++;
  }
  return blocks;
}

function gainOf(pattern: Pattern, cells: Matrix, i: number, j: number): number {
  let gain = 0;
  for (const cell of pattern.cells) {
    const strength = cells[i + cell[0]][j + cell[1]];
    if (strength === 0) return 0;
    gain += 1 + strength;
  }
  return gain;
}

/** What lies between two blocks is a chunk too. */
function withGaps(blocks: readonly Block[], pair: SentencePair): Chunk[] {
  const chunks: Chunk[] = [];
  const addGap = (upTo: Sides<number>) => {
    const gap = onBothSides((name) => ({ start: chunks.at(-1)?.[name].end ?? 0, end: upTo[name] }));
    if (sizeOf(gap.source) + sizeOf(gap.target) > 0) chunks.push(gap);
  };
  for (const { source, target, pattern } of blocks) {
    addGap({ source: source.start, target: target.start });
    chunks.push({ source, target, pattern: pattern.name });
  }
  addGap(onBothSides((name) => pair[name].length));
  return chunks;
}

/** Joins the chunks that a link ties together, with all between them. A weak link ties only neighbours. */
function mergeLinked(chunks: readonly Chunk[], links: readonly Link[], isFirm: (link: Link) => boolean): Chunk[] {
  const chunkAt = onBothSides((name) => chunks.flatMap((chunk, index) => placesIn(chunk[name]).map(() => index)));
  const joinsPrevious = new Uint8Array(chunks.length);
  for (const link of links) {
    const [a, b] = [chunkAt.source[link[0]], chunkAt.target[link[1]]];
    if (Math.abs(a - b) === 1 || isFirm(link)) joinsPrevious.fill(1, Math.min(a, b) + 1, Math.max(a, b) + 1);
  }
  const merged: Chunk[] = [];
  chunks.forEach((chunk, index) => {
    const first = joinsPrevious[index] ? merged.pop() : undefined;
    merged.push(first ? onBothSides((name) => ({ start: first[name].start, end: chunk[name].end })) : chunk);
  });
  return merged;
}
