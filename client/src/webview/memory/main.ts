import type { FuzzyMatch, MarkedText, MemoryUnit } from '../../../../server/src/protocol/suggestions.ts';
import { counted, fileNameOf, PLACEHOLDER } from '../../../../server/src/protocol/wording.ts';
import type { MemoryAction, MemoryState } from '../../panels/memoryMessages.ts';
import { button, type Child, element, section } from '../dom.ts';
import { runPage, type Send } from '../page.ts';

runPage<MemoryState, MemoryAction>((state, send) => {
  if ('whyNothing' in state) {
    const add = state.canAdd && button({ class: 'link' }, () => send('add'), 'Add one');
    return [element('p', { class: 'empty' }, `${state.whyNothing} `, add)];
  }
  const { phrase, units, hasMore, notices, source, matches } = state;
  const found = hasMore ? `The newest ${units.length} units.` : `${counted(units.length, 'unit')}.`;
  return [
    ...notices.map((notice) => element('p', { class: 'notice' }, notice)),
    source !== undefined &&
      section(
        'Matches',
        matches.length > 0
          ? 'For the unit at the cursor. The words that differ are marked.'
          : 'No unit is like the one at the cursor.',
        element('blockquote', { class: 'source', dir: 'auto' }, ...marked({ text: source, marks: [] })),
        ...matches.map((match) => unitView(match, send)),
      ),
    section(
      'Concordance',
      phrase ? `${found} The words that translate each other are marked.` : 'Search in either language.',
      searchForm(phrase, send),
      ...units.map((unit) => unitView(unit, send)),
    ),
  ];
});

function searchForm(phrase: string, send: Send<MemoryAction>): HTMLElement {
  const input = element('input', {
    id: 'phrase',
    type: 'search',
    value: phrase,
    'aria-label': 'Phrase',
    placeholder: 'Type a phrase, and press Enter',
  });
  input.addEventListener('keydown', ({ key }) => key === 'Enter' && send({ search: input.value }));
  return input;
}

function unitView(unit: MemoryUnit | FuzzyMatch, send: Send<MemoryAction>): HTMLElement {
  const isMatch = 'similarity' in unit;
  return element(
    'article',
    { class: isMatch ? 'match' : undefined },
    element('p', { class: 'source', dir: 'auto' }, ...marked(unit.source)),
    element('p', { dir: 'auto' }, ...marked(unit.target)),
    element(
      'footer',
      { class: 'muted' },
      isMatch && element('strong', {}, `${Math.floor(100 * unit.similarity)}%`),
      element('span', { title: unit.file }, fileNameOf(unit.file)),
      unit.original === 'target' && element('span', {}, 'written first in the target language'),
      button({ class: 'link' }, () => send({ copy: unit.target.text.replaceAll(PLACEHOLDER, '') }), 'Copy'),
    ),
  );
}

function marked({ text, marks }: MarkedText): Child[] {
  const part = (start: number, end?: number) => text.slice(start, end).replaceAll(PLACEHOLDER, '[…]');
  return [
    ...marks.flatMap(({ start, end }, i) => [
      part(marks[i - 1]?.end ?? 0, start),
      element('mark', {}, part(start, end)),
    ]),
    part(marks.at(-1)?.end ?? 0),
  ];
}
