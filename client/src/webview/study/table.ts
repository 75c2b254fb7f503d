import type { Column, Row, StudyRepresentation, Table } from '../../../../server/src/protocol/study.ts';
import { cellText } from '../../../../server/src/protocol/studyWording.ts';
import type { StudyAction } from '../../panels/studyMessages.ts';
import { button, type Child, element } from '../dom.ts';
import type { Send } from '../page.ts';

const ROWS_AT_FIRST = 14;

/** How the user left each table. It outlasts a new drawing of the page. */
const views = new Map<string, { key?: string; descending?: boolean; whole?: boolean }>();

export function sortableTable(table: Table, send: Send<StudyAction>): HTMLElement {
  const { id, columns, rows } = table;
  const view = views.get(id) ?? {};
  const change = (focus: string, changes: typeof view) => {
    views.set(id, { ...view, ...changes });
    holder.replaceWith(sortableTable(table, send));
    document.getElementById(focus)?.focus({ preventScroll: true });
  };
  const classOf = ({ digits }: Column) => (digits === undefined ? undefined : 'figure');

  const heading = (column: Column) => {
    const { key, title, digits } = column;
    const order = key !== view.key ? undefined : view.descending ? 'descending' : 'ascending';
    const sort = () => change(`${id}:${key}`, { key, descending: order ? !view.descending : digits !== undefined });
    return element(
      'th',
      { scope: 'col', class: classOf(column), 'aria-sort': order },
      button({ id: `${id}:${key}` }, sort, title),
    );
  };
  const line = (row: Row) =>
    element(
      'tr',
      {},
      ...columns.map((column, i) => element('td', { class: classOf(column) }, ...cell(row, column, i === 0, send))),
    );

  const isLong = rows.length > ROWS_AT_FIRST + 2 && !rows[0].ngram;
  const shown = sorted(rows, view.key, view.descending).slice(0, isLong && !view.whole ? ROWS_AT_FIRST : undefined);
  const toggle = () => change(`${id}:all`, { whole: !view.whole });
  const holder = element(
    'div',
    { class: 'scroller' },
    element(
      'table',
      {},
      element('thead', {}, element('tr', {}, ...columns.map(heading))),
      element('tbody', {}, ...shown.map(line)),
    ),
    isLong &&
      button({ id: `${id}:all`, class: 'link' }, toggle, view.whole ? 'Show fewer' : `Show all ${rows.length} rows`),
  );
  return holder;
}

/** Empty cells come last either way. */
function sorted(rows: readonly Row[], key?: string, descending?: boolean): readonly Row[] {
  if (!key) return rows;
  return rows.toSorted(({ [key]: a }, { [key]: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const order = typeof a === 'number' ? a - Number(b) : a.localeCompare(`${b}`, 'en', { numeric: true });
    return descending ? -order : order;
  });
}

function cell(row: Row, column: Column, isFirst: boolean, send: Send<StudyAction>): Child[] {
  const text = cellText(row, column);
  const { ngram, representation, file } = row;
  if (isFirst && ngram) {
    const query = { ngram: `${ngram}`, representation: representation as StudyRepresentation };
    return [button({ class: 'link', title: 'Show its concordance' }, () => send({ type: 'concordance', query }), text)];
  }
  if (isFirst && file)
    return [button({ class: 'link', title: 'Open the file' }, () => send({ type: 'open', file: `${file}` }), text)];
  if (column.key === 'class') return [element('span', { class: text }, text)];
  const [value, interval] = column.hasInterval ? text.split(/ (?=\()/) : [text];
  return [value, interval && element('span', { class: 'muted interval' }, ` ${interval}`)];
}
