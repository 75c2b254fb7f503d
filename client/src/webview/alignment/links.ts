// The two sides, one above the other, with lines between them. The drawing wraps like text wherever no line crosses.
import type {
  LocatedWord,
  SegmentAlignment,
  Side,
  WordChunk,
  WordPair,
} from '../../../../server/src/protocol/alignment.ts';
import { button, element } from '../dom.ts';
import { otherSide, SIDES, type Spotlight, type Word } from './spotlight.ts';

type Buttons = Record<Side, readonly HTMLElement[]>;

export function linkDiagram(
  alignment: SegmentAlignment,
  spotlight: Spotlight,
  choose: (word: LocatedWord) => void,
): HTMLElement {
  const entry = alignment.cursor ?? { side: 'source', place: 0 };
  const buttonsOf = (side: Side) =>
    alignment[side].map((located, place) => {
      const word = { side, place };
      const partners = spotlight.partnersOf(word).map((i) => alignment[otherSide(side)][i].text);
      const attributes = {
        id: `${side}-${place}`,
        class: partners.length > 0 ? 'word' : 'word unlinked',
        tabindex: side === entry.side && place === entry.place ? 0 : -1,
        'aria-label': `${located.text}, ${side}, ${partners.length > 0 ? `linked to ${partners.join(' ')}` : 'not linked'}`,
      };
      const node = button(attributes, () => choose(located), located.text);
      node.addEventListener('keydown', (event) => moveFocus(event, word, buttons, spotlight));
      spotlight.addWord(node, word);
      return node;
    });
  const buttons: Buttons = { source: buttonsOf('source'), target: buttonsOf('target') };
  const blocks = unbroken(alignment.chunks, spotlight.links).map((chunks) => block(chunks, buttons, spotlight));
  return element('div', { class: 'links' }, ...blocks);
}

function moveFocus(event: KeyboardEvent, word: Word, buttons: Buttons, spotlight: Spotlight): void {
  const own = buttons[word.side];
  const other = buttons[otherSide(word.side)];
  const across = other[spotlight.partnersOf(word)[0] ?? Math.floor((word.place * other.length) / own.length)];
  const moves: Record<string, HTMLElement | undefined> = {
    ArrowLeft: own[word.place - 1],
    ArrowRight: own[word.place + 1],
    ArrowUp: across,
    ArrowDown: across,
    Home: own[0],
    End: own.at(-1),
  };
  const next = moves[event.key];
  if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  for (const node of [...own, ...other]) node.tabIndex = node === next ? 0 : -1;
  next.focus();
}

/** Runs of chunks with no link from one run to another. */
function unbroken(chunks: readonly WordChunk[], links: readonly WordPair[]): WordChunk[][] {
  const runs: WordChunk[][] = [];
  for (const chunk of chunks) {
    const isCrossed = links.some(([i, j]) => i < chunk.source.start !== j < chunk.target.start);
    if (isCrossed) runs[runs.length - 1].push(chunk);
    else runs.push([chunk]);
  }
  return runs;
}

function block(chunks: readonly WordChunk[], buttons: Buttons, spotlight: Spotlight): HTMLElement {
  const cells = SIDES.flatMap((side) =>
    chunks.map((chunk) => {
      const words = buttons[side].slice(chunk[side].start, chunk[side].end);
      return element('div', { class: `chunk ${side}` }, ...words);
    }),
  );
  const bands = chunks.map((_, i) => element('div', { class: 'band', style: `grid-column: ${i + 1}` }));
  const [start, end] = [chunks[0].source.start, chunks[chunks.length - 1].source.end];
  const inferred = new Set(chunks.map((chunk) => `${chunk.inferred}`));
  const lines = spotlight.links
    .filter(([i]) => start <= i && i < end)
    .map((link) => {
      const path = svgElement('path');
      path.classList.toggle('inferred', inferred.has(`${link}`));
      spotlight.addLink(path, link);
      return { path, from: buttons.source[link[0]], to: buttons.target[link[1]] };
    });
  const drawing = svgElement('svg');
  drawing.ariaHidden = 'true';
  drawing.append(...lines.map(({ path }) => path));
  const grid = element('div', { class: 'block', style: `--chunks: ${chunks.length}` }, ...bands, drawing, ...cells);

  // The words' places are known only once they are laid out.
  const observer = new ResizeObserver(() => {
    if (!grid.isConnected) return observer.disconnect();
    for (const { path, from, to } of lines) path.setAttribute('d', curve(from, to, grid));
  });
  observer.observe(grid);
  return element('div', { class: 'scrolling' }, grid);
}

function curve(...nodes: [from: Element, to: Element, grid: Element]): string {
  const [from, to, grid] = nodes.map((node) => node.getBoundingClientRect());
  const [x1, x2] = [from, to].map(({ x, width }) => x + width / 2 - grid.x);
  const [y1, y2] = [from.bottom - grid.y, to.top - grid.y];
  const bend = (y2 - y1) * 0.4;
  return `M${x1},${y1} C${x1},${y1 + bend} ${x2},${y2 - bend} ${x2},${y2}`;
}

const svgElement = (tag: 'svg' | 'path'): SVGElement => document.createElementNS('http://www.w3.org/2000/svg', tag);
