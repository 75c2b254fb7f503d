import type { Concordance, Table } from '../../../../server/src/protocol/study.ts';
import { describeRun } from '../../../../server/src/protocol/studyWording.ts';
import { counted } from '../../../../server/src/protocol/wording.ts';
import type { StudyAction, StudyState } from '../../panels/studyMessages.ts';
import { number } from '../../wording.ts';
import { button, element, section } from '../dom.ts';
import { runPage, type Send } from '../page.ts';
import { sortableTable } from './table.ts';

const ACTIONS = { export: 'Export…', blindTest: 'Blind test…', edit: 'Edit the study', runAgain: 'Run again' } as const;

runPage<StudyState, StudyAction>(({ name, result, concordance }, send) => [
  element(
    'header',
    {},
    element('h1', {}, name),
    element('p', { class: 'muted' }, describeRun(result)),
    element(
      'p',
      { class: 'actions' },
      ...(Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]).map((type) =>
        button({ id: type, class: 'chip' }, () => send({ type }), ACTIONS[type]),
      ),
    ),
  ),
  contents(result.tables),
  ...result.warnings.map((warning) => element('p', { class: 'notice' }, warning)),
  ...result.tables.map((table) => section(table.title, table.method, ...chartsOf(table), sortableTable(table, send))),
  concordance && drawer(concordance, send),
]);

function contents(tables: readonly Table[]): HTMLElement {
  const goTo = (index: number) => document.querySelectorAll('section')[index].scrollIntoView();
  const links = tables.map(({ title }, i) => button({ class: 'link' }, () => goTo(i), title));
  return element('nav', { 'aria-label': 'Contents' }, ...links);
}

/** The server has escaped every word in them, and the page's policy runs no script of theirs. */
const chartsOf = ({ charts = [] }: Table): Node[] =>
  charts.map((svg) =>
    element('div', { class: 'drawing' }, new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement),
  );

function drawer({ ngram, original, translated, lines }: Concordance, send: Send<StudyAction>): HTMLElement {
  const sample = lines.length < original + translated ? `; ${number(lines.length)} are shown` : '';
  const rows = lines.map(({ translated, name, file, range, before, match, after }) => {
    const tone = translated ? 'translated' : 'original';
    const open = () => send({ type: 'open', file, range });
    return element(
      'tr',
      {},
      element('td', { class: tone }, tone),
      element('td', { class: 'before' }, element('bdi', {}, before)),
      element('td', { class: 'match' }, button({ class: 'link', title: `Open ${name}` }, open, match)),
      element('td', { class: 'after' }, after),
      element('td', { class: 'muted name', title: name }, element('bdi', {}, name)),
    );
  });
  return element(
    'aside',
    { 'aria-label': 'Concordance' },
    element(
      'header',
      {},
      element('h2', {}, ngram),
      element(
        'p',
        { class: 'muted' },
        `${counted(translated, 'time')} in translations, ${number(original)} in originals${sample}`,
      ),
      button({ class: 'link' }, () => send({ type: 'closeConcordance' }), 'Close'),
    ),
    element('div', { class: 'lines' }, element('table', {}, ...rows)),
  );
}
