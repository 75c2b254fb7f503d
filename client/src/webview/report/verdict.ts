import type { Verdict } from '../../../../server/src/protocol/findings.ts';
import type { Driver } from '../../../../server/src/protocol/report.ts';
import { percent } from '../../../../server/src/protocol/wording.ts';
import { NO_PROOF, verdictTitle } from '../../wording.ts';
import { type Child, element, section } from '../dom.ts';

export function verdictCard(verdict: Verdict): HTMLElement {
  const { label, probability } = verdict;
  const judged = label !== 'too-short';
  return element(
    'section',
    { class: `verdict ${label}`, 'aria-label': 'Verdict' },
    element(
      'div',
      { class: 'headline' },
      element('h2', {}, verdictTitle(verdict)),
      judged && element('span', {}, element('strong', {}, percent(probability)), ' likely translated'),
    ),
    judged &&
      element(
        'div',
        { class: 'gauge', 'aria-hidden': 'true' },
        'original',
        element('span', { class: 'track' }, element('span', { class: 'needle', style: `left: ${probability * 100}%` })),
        'translated',
      ),
    element('p', { class: 'muted' }, judged ? NO_PROOF : 'A verdict needs more text. The findings hold without one.'),
  );
}

export function drivers(all: readonly Driver[]): Child {
  const strongest = Math.max(...all.map(({ weight }) => Math.abs(weight)));
  if (!(strongest > 0)) return undefined;
  const rows = all.map(({ name, weight }) => {
    const side = weight > 0 ? 'translated' : 'original';
    const bar = element('span', { class: `bar ${side}`, style: `width: ${(50 * Math.abs(weight)) / strongest}%` });
    return element(
      'tr',
      {},
      element('th', { scope: 'row' }, name),
      element('td', { class: 'pull' }, bar),
      element('td', { class: 'figure' }, `${weight < 0 ? '−' : '+'}${Math.abs(weight).toFixed(1)}`),
    );
  });
  return section(
    'What drove it',
    'The pull of each kind of evidence, in log-odds: left for original, right for translated.',
    element('table', { class: 'drivers' }, element('tbody', {}, ...rows)),
  );
}
