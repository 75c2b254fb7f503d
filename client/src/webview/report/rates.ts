import { CUES } from '../../../../server/src/protocol/findings.ts';
import type { Rate, RateRange, UnderusedItem } from '../../../../server/src/protocol/report.ts';
import type { LocatedFinding, LocatedReport } from '../../../../server/src/protocol/requests.ts';
import { largestGroups } from '../../grouping.ts';
import type { ReportAction } from '../../panels/reportMessages.ts';
import { number } from '../../wording.ts';
import { button, type Child, element, section } from '../dom.ts';
import type { Send } from '../page.ts';

const PHRASES_SHOWN = 6;

export function cueRates({ uri, cueRates, findings, language }: LocatedReport, send: Send<ReportAction>): Child {
  if (cueRates.length === 0) return undefined;
  const findingsOf = new Map(largestGroups(findings, ({ cue }) => cue));
  const underlined = ({ cue }: (typeof cueRates)[number]) => findingsOf.get(cue) ?? [];

  /** Each click goes to the phrase's next occurrence. */
  function phraseButton([phrase, occurrences]: [string, LocatedFinding[]]): HTMLElement {
    let clicks = 0;
    return button(
      { id: `${occurrences[0].cue}:${phrase}`, class: 'chip', lang: language, title: occurrences[0].message },
      () => send({ type: 'reveal', uri, range: occurrences[clicks++ % occurrences.length].range }),
      phrase,
      occurrences.length > 1 && element('span', { class: 'muted' }, ` ×${number(occurrences.length)}`),
    );
  }

  const rows = cueRates
    .toSorted((a, b) => underlined(b).length - underlined(a).length)
    .map((rate) => {
      const { cue } = rate;
      const phrases = largestGroups(underlined(rate), ({ phrase }) => phrase);
      const unshown = phrases.length - PHRASES_SHOWN;
      return rateRows(
        button(
          { id: cue, class: 'link', title: 'Explain this cue' },
          () => send({ type: 'explainCue', cue }),
          CUES[cue],
        ),
        rate,
        ...phrases.slice(0, PHRASES_SHOWN).map(phraseButton),
        unshown > 0 && element('span', { class: 'muted' }, `and ${number(unshown)} more`),
      );
    });
  return section(
    'Cues',
    'Every use counts, underlined or not. Bands hold 80% of 1,000-word texts.',
    rateTable('Cue', rows),
  );
}

export function underusedItems(items: readonly UnderusedItem[]): Child {
  if (items.length === 0) return undefined;
  const rows = items.map((item) => rateRows(item.name, item, element('span', { class: 'muted' }, item.advice)));
  return section(
    'What native writers use more',
    'Nothing can be underlined for what is missing, so these show only here.',
    rateTable('Item', rows),
  );
}

function rateTable(subject: string, rows: readonly HTMLElement[]): HTMLElement {
  const key = (kind: string, title: string) => element('span', { class: `key ${kind}` }, title);
  const heading = (attributes: Record<string, string>, ...children: Child[]) =>
    element('th', { scope: 'col', ...attributes }, ...children);
  const headings = element(
    'tr',
    {},
    heading({}, subject),
    heading({}, key('original', 'original'), key('translated', 'translated'), key('here', 'this text')),
    heading({ class: 'figure' }, 'Uses'),
    heading({ class: 'figure', title: 'Uses per 1,000 words' }, 'Per 1,000'),
  );
  return element('table', { class: 'rates' }, element('thead', {}, headings), ...rows);
}

function rateRows(name: Child, rate: Rate, ...notes: Child[]): HTMLElement {
  return element(
    'tbody',
    {},
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, name),
      element('td', {}, strip(rate)),
      element('td', { class: 'figure' }, number(rate.count)),
      element('td', { class: 'figure' }, rate.rate.toFixed(1)),
    ),
    notes.some(Boolean) &&
      element('tr', {}, element('td', { colspan: 4 }, element('div', { class: 'notes' }, ...notes))),
  );
}

/** The two ranges and this text's rate, on a scale of their own that starts at zero. */
function strip({ rate, original, translated }: Rate): HTMLElement {
  const scale = Math.max(rate, original.high, original.mean, translated.high, translated.mean) * 1.05 || 1;
  const share = (value: number) => `${(100 * value) / scale}%`;
  const band = (kind: string, { low, high }: RateRange) =>
    element('span', { class: `band ${kind}`, style: `left: ${share(low)}; width: ${share(high - low)}` });
  const figures = ({ low, mean, high }: RateRange) =>
    `${low.toFixed(1)} to ${high.toFixed(1)} (mean ${mean.toFixed(1)})`;
  const label = `Per 1,000 words: ${figures(original)} in original texts, ${figures(translated)} in translations`;
  return element(
    'div',
    { class: 'strip', role: 'img', 'aria-label': label, title: label },
    band('original', original),
    band('translated', translated),
    element('span', { class: 'needle', style: `left: ${share(rate)}` }),
  );
}
