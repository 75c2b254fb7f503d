import { CUES } from '../../../../server/src/protocol/findings.ts';
import type {
  CueSummary,
  LocatedReport,
  Rate,
  RateRange,
  UnderusedItem,
} from '../../../../server/src/protocol/report.ts';
import type { ReportAction } from '../../panels/reportMessages.ts';
import { number } from '../../wording.ts';
import { button, type Child, element, section } from '../dom.ts';
import type { Send } from '../page.ts';

export function cueRates({ cues, language }: LocatedReport, send: Send<ReportAction>): Child {
  if (cues.length === 0) return undefined;

  /** Each click goes to the phrase's next occurrence. */
  const phraseButtons = ({ cue, phrases }: CueSummary) =>
    phrases.map(({ phrase, findings, message }) =>
      button(
        { id: `${cue}:${phrase}`, class: 'chip', lang: language, title: message },
        () => send({ type: 'revealPhrase', cue, phrase }),
        phrase,
        findings > 1 && element('span', { class: 'muted' }, ` ×${number(findings)}`),
      ),
    );

  const rows = cues.map((summary) => {
    const { cue, otherPhrases } = summary;
    const explain = () => send({ type: 'explainCue', cue });
    return rateRows(
      button({ id: cue, class: 'link', title: 'Explain this cue' }, explain, CUES[cue]),
      summary.rate,
      ...phraseButtons(summary),
      otherPhrases > 0 && element('span', { class: 'muted' }, `and ${number(otherPhrases)} more`),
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

function rateRows(name: Child, rate: Rate | undefined, ...notes: Child[]): HTMLElement {
  return element(
    'tbody',
    {},
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, name),
      element('td', { class: 'muted' }, rate ? strip(rate) : 'found by its source'),
      element('td', { class: 'figure' }, rate && number(rate.count)),
      element('td', { class: 'figure' }, rate?.rate.toFixed(1)),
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
