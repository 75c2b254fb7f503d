import type { Cell, Table } from '../../../server/src/protocol/alignment.ts';
import { number } from '../wording.ts';
import { element } from './dom.ts';

const textOf = (cell: Cell): string => (typeof cell === 'number' ? number(cell) : cell);

export function tableOf({ headings, rows }: Table): HTMLElement {
  const classes = headings.map((_, i) =>
    i > 0 && rows.every((row) => /^(?:-?\d[\d., (%)]*)?$/.test(textOf(row[i]))) ? 'figure' : undefined,
  );
  const head = headings.map((heading, i) => element('th', { scope: 'col', class: classes[i] }, heading));
  const body = rows.map((row) =>
    element(
      'tr',
      {},
      ...row.map((cell, i) => element('td', { class: classes[i] }, bar(cell), element('span', {}, textOf(cell)))),
    ),
  );
  const table = element('table', {}, element('thead', {}, element('tr', {}, ...head)), element('tbody', {}, ...body));
  return element('div', { class: 'scrolling' }, table);
}

const bar = (cell: Cell): HTMLElement | false =>
  /^[\d.]+%$/.test(`${cell}`) && element('span', { class: 'bar', style: `--share: ${cell}` });
