import { gridY, type Plot, rect, ruleY } from '@observablehq/plot';
import type { Bar, LocatedReport } from '../../../../server/src/protocol/report.ts';
import { percent } from '../../../../server/src/protocol/wording.ts';
import type { ReportAction } from '../../panels/reportMessages.ts';
import { number } from '../../wording.ts';
import { chart } from '../chart.ts';
import { button, type Child, element, section } from '../dom.ts';
import type { Send } from '../page.ts';

/** Outlives a redrawing, so that the place in the chart is kept while the text is edited. */
let chosen: { uri: string; index: number } | undefined;

export function sentenceScores({ uri, bars, language }: LocatedReport, send: Send<ReportAction>): Child {
  if (bars.length === 0) return undefined;
  const top = bars.reduce((best, bar, index) => (bar.probability > bars[best].probability ? index : best), 0);
  let index = chosen?.uri === uri ? Math.min(chosen.index, bars.length - 1) : top;
  let drawing: Plot | undefined;

  const goToText = () => send({ type: 'reveal', uri, range: bars[index].highest.range });
  const cursor = element('span', { class: 'cursor' });
  const caption = element('span', { class: 'muted' });
  const quotation = element('q', { lang: language });
  const slider = element(
    'div',
    {
      id: 'sentence-chart',
      role: 'slider',
      tabindex: 0,
      'aria-label': 'Sentence scores. Arrow keys move along the text; Enter goes to it',
      'aria-valuemin': 1,
      'aria-valuemax': bars.length,
    },
    cursor,
    chart(plotOptions(bars), (drawn) => {
      drawing = drawn;
      showChoice();
    }),
  );

  function showChoice(): void {
    const bar = bars[index];
    caption.textContent = describe(bar);
    quotation.textContent = bar.highest.text;
    slider.ariaValueNow = `${index + 1}`;
    slider.ariaValueText = `${describe(bar)}: ${bar.highest.text}`;
    const [left, right] = [bar.first - 0.5, bar.last + 0.5].map((x) => drawing?.scale('x')?.apply(x) ?? 0);
    cursor.style.cssText = `left: ${left}px; width: ${right - left}px`;
  }

  function choose(wanted: number): void {
    index = Math.max(0, Math.min(bars.length - 1, wanted));
    chosen = { uri, index };
    showChoice();
  }

  function chooseUnder({ clientX }: MouseEvent): void {
    const sentence = drawing?.scale('x')?.invert?.(clientX - slider.getBoundingClientRect().left);
    choose(bars.findLastIndex(({ first }) => first - 0.5 <= sentence));
  }

  slider.addEventListener('pointermove', chooseUnder);
  slider.addEventListener('click', (event) => {
    chooseUnder(event);
    goToText();
  });
  slider.addEventListener('keydown', (event) => {
    const moves: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: bars.length };
    if (event.key in moves) choose(moves[event.key]);
    else if (event.key === 'Enter') goToText();
    else return;
    event.preventDefault();
  });
  showChoice();

  return section(
    'Along the text',
    'Each sentence taken alone. Trust a run of high bars more than a single one.',
    slider,
    button({ id: 'chosen-sentence', class: 'sentence', title: 'Go to this sentence' }, goToText, caption, quotation),
    button({ id: 'shading', class: 'link' }, () => send({ type: 'toggleShading' }), 'Toggle shading in the editor'),
  );
}

function describe({ first, last, probability, highest }: Bar): string {
  const line = `line ${number(highest.range.start.line + 1)}`;
  return first === last
    ? `Sentence ${number(first)} · ${line} · ${percent(probability)} likely translated`
    : `Sentences ${number(first)}–${number(last)} · ${percent(probability)} on average · the highest is at ${line}`;
}

const plotOptions = (bars: readonly Bar[]) => ({
  height: 140,
  marginTop: 8,
  marginRight: 20,
  marginBottom: 22,
  x: {
    label: null,
    tickSize: 3,
    tickFormat: (sentence: number) => (Number.isInteger(sentence) ? number(sentence) : ''),
  },
  y: { domain: [0, 1], ticks: [0, 0.5, 1], tickFormat: '.0%', tickSize: 0, label: null },
  marks: [
    gridY([0, 1]),
    rect(bars, {
      x1: (bar: Bar) => bar.first - 0.5,
      x2: (bar: Bar) => bar.last + 0.5,
      y1: 0.5,
      y2: 'probability',
      fill: (bar: Bar) => (bar.probability > 0.5 ? 'var(--translated)' : 'var(--original)'),
      insetLeft: 0.75,
      insetRight: 0.75,
    }),
    ruleY([0.5], { strokeOpacity: 0.6 }),
  ],
});
