import type { Judgement } from '../../../../server/src/protocol/study.ts';
import type { BlindTestAction, BlindTestState } from '../../panels/studyMessages.ts';
import { button, element } from '../dom.ts';
import { runPage } from '../page.ts';

runPage<BlindTestState, BlindTestAction>(({ reader, index, total, paragraphs, judgement, comment }, send) => {
  const action = (type: 'back' | 'results' | 'nextReader', title: string) =>
    button({ id: type, class: 'chip' }, () => send({ type }), title);
  const back = index > 0 && action('back', 'Back');
  // The page keeps its place when it is drawn again, but each text is read from its start.
  requestAnimationFrame(() => window.scrollTo({ top: 0 }));
  if (index === total) {
    return [
      element('h1', {}, `Thank you, ${reader}`),
      element(
        'p',
        { class: 'muted' },
        `Your ${total} judgements are saved. The results give the answers away, so show them after the last reader.`,
      ),
      element(
        'p',
        { class: 'actions' },
        back,
        action('nextReader', 'Next reader…'),
        action('results', 'Show the results'),
      ),
    ];
  }

  const cues = element('input', {
    type: 'text',
    placeholder: 'What did you go by? (optional)',
    'aria-label': 'Comment',
    value: comment,
  });
  const choice = (own: Judgement, title: string) =>
    button(
      { id: own, class: 'choice', 'aria-pressed': `${own === judgement}` },
      () => send({ type: 'judge', index, judgement: own, comment: cues.value.trim() }),
      title,
    );
  return [
    element('h1', {}, `Text ${index + 1} of ${total}`),
    element('p', { class: 'muted' }, `${reader}, was this written in this language, or translated into it?`),
    element('article', { dir: 'auto' }, ...paragraphs.map((paragraph) => element('p', {}, paragraph))),
    element(
      'footer',
      { class: 'actions' },
      back,
      cues,
      choice('original', 'Original'),
      choice('translated', 'Translated'),
    ),
  ];
});
