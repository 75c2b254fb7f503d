import type { SegmentAlignment, Side, WordChunk } from '../../../../server/src/protocol/alignment.ts';
import { joinFacts } from '../../wording.ts';
import { element } from '../dom.ts';
import { SIDES } from './spotlight.ts';

const HEADINGS = ['Source', 'Target', 'Shape'];

const shapeOf = (chunk: WordChunk): string => SIDES.map((side) => chunk[side].end - chunk[side].start).join(':');

/** False where every chunk is one word for one word. */
export function chunkTable(alignment: SegmentAlignment): HTMLElement | false {
  const wordsOf = (chunk: WordChunk, side: Side) =>
    alignment[side]
      .slice(chunk[side].start, chunk[side].end)
      .map(({ text }) => text)
      .join(' ');
  const rows = alignment.chunks
    .filter((chunk) => shapeOf(chunk) !== '1:1')
    .map((chunk) => {
      const { pattern, inferred } = chunk;
      const inference =
        inferred && `inferred: ${SIDES.map((side, i) => alignment[side][inferred[i]].text).join(' = ')}`;
      return element(
        'tr',
        {},
        ...SIDES.map((side) => element('td', {}, wordsOf(chunk, side) || '—')),
        element('td', { class: 'muted' }, joinFacts(shapeOf(chunk), pattern, inference)),
      );
    });
  const head = element('tr', {}, ...HEADINGS.map((heading) => element('th', { scope: 'col' }, heading)));
  return rows.length > 0 && element('table', {}, element('thead', {}, head), element('tbody', {}, ...rows));
}
