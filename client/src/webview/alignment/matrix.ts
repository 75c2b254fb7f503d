import type { SegmentAlignment, Side, WordChunk } from '../../../../server/src/protocol/alignment.ts';
import { element } from '../dom.ts';
import type { Spotlight } from './spotlight.ts';

/** Lesser figures would only be clutter. */
const LEAST_WRITTEN = 3;

/** A row for each source word, and a column for each target word. */
export function matrixTable(
  alignment: SegmentAlignment,
  matrix: readonly (readonly number[])[],
  spotlight: Spotlight,
): HTMLElement {
  const { source, target, chunks } = alignment;
  const linked = new Set(spotlight.links.map(String));
  const heading = (side: Side, place: number) => {
    const label = element('span', {}, alignment[side][place].text);
    const node = element('th', { scope: side === 'source' ? 'row' : 'col' }, label);
    spotlight.addWord(node, { side, place });
    return node;
  };
  const rows = matrix.map((row, i) => {
    const chunk = chunks.find(({ source }) => source.start <= i && i < source.end) as WordChunk;
    const cells = row.map((share, j) => {
      const isLinked = linked.has(`${[i, j]}`);
      const attributes = {
        class: [...frameOf(chunk, i, j), isLinked ? 'linked' : ''].join(' '),
        style: `--share: ${share}%`,
        title: `${source[i].text} – ${target[j].text}: ${share}%`,
      };
      const node = element('td', attributes, element('span', {}, share >= LEAST_WRITTEN && `${share}`));
      if (isLinked) spotlight.addLink(node, [i, j]);
      return node;
    });
    return element('tr', {}, heading('source', i), ...cells);
  });
  const head = element('tr', {}, element('td'), ...target.map((_, j) => heading('target', j)));
  const table = element(
    'table',
    { class: 'matrix', style: `--columns: ${target.length}` },
    element('thead', {}, head),
    element('tbody', {}, ...rows),
  );
  return element('div', { class: 'scrolling' }, table);
}

/** The edges of the chunk that a cell lies on. */
function frameOf({ source, target }: WordChunk, i: number, j: number): string[] {
  if (j < target.start || j >= target.end) return [];
  const edges = {
    top: i === source.start,
    bottom: i === source.end - 1,
    left: j === target.start,
    right: j === target.end - 1,
  };
  return Object.entries(edges).flatMap(([edge, isOn]) => (isOn ? edge : []));
}
