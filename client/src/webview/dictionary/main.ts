import type { DictionaryReport } from '../../../../server/src/protocol/alignment.ts';
import { element, section } from '../dom.ts';
import { runPage } from '../page.ts';
import { tableOf } from '../table.ts';

runPage<DictionaryReport, never>(({ title, notes, sections }) => [
  element('h1', {}, title),
  ...notes.map((note) => element('p', { class: 'note' }, note)),
  ...sections.map(({ title, explanation, table }) => section(title, explanation, tableOf(table))),
]);
