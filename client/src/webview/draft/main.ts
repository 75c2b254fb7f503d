import type {
  ExplainedNode,
  OfferedDraft,
  SentenceExplanation,
  UnitDrafts,
} from '../../../../server/src/protocol/translation.ts';
import { button, type Child, element, present, section } from '../dom.ts';
import { runPage } from '../page.ts';
import { tableOf } from '../table.ts';

runPage<UnitDrafts, number>(({ source, replaces, drafts }, send) => {
  const explanation = element('div');
  const explain = ({ sentences }: OfferedDraft) =>
    explanation.replaceChildren(...present(sentences.flatMap((it) => explanationOf(it, sentences.length > 1))));
  const rows = drafts.map((draft, rank) => {
    const choice = element('input', { type: 'radio', name: 'draft', checked: rank === 0 ? '' : undefined });
    choice.addEventListener('change', () => explain(draft));
    return element(
      'li',
      {},
      element('label', { dir: 'auto' }, choice, draft.text),
      button({ class: 'link' }, () => send(rank), replaces ? 'Replace' : 'Use'),
    );
  });
  if (drafts[0]) explain(drafts[0]);
  return [
    element('h1', { dir: 'auto' }, source),
    section(
      'Drafts',
      'Machine translation, which needs review. Choose a draft to see how it was made.',
      element('ul', { class: 'drafts' }, ...rows),
    ),
    explanation,
  ];
});

function explanationOf(sentence: SentenceExplanation, isOneOfMany: boolean): Child[] {
  const { source, target, tree, bags, entries, rules = [], scores = {} } = sentence;
  const entryRows = entries.map((it) => [it.source, it.target, it.note ?? '', weightOf(it.weight)]);
  const ruleRows = rules.map((it) => [it.rule, it.text ?? '', weightOf(it.weight)]);
  const scoreRows = Object.entries(scores).flatMap(([name, part]) => (part === 0 ? [] : [[name, part.toFixed(2)]]));
  const tableSection = (title: string, explanation: string, headings: string[], rows: string[][]) =>
    rows.length > 0 && section(title, explanation, tableOf({ headings, rows }));
  return [
    isOneOfMany && element('p', { class: 'sentence' }, `${source} → ${target}`),
    tree && section('Tree', 'How the source was analysed.', outline([tree])),
    bags &&
      section(
        'Bags',
        'The target’s pieces, in the order that was chosen. Of a word’s candidates the first was taken; a figure is its weight.',
        outline([bags]),
      ),
    tableSection(
      'Entries',
      'The pieces that the draft is made of.',
      ['Source', 'Target', 'Origin', 'Weight'],
      entryRows,
    ),
    tableSection('Rules', 'What changed the structure.', ['Rule', 'Applied to', 'Weight'], ruleRows),
    tableSection('Score', 'Each part after weighting. Higher is better.', ['Feature', 'Part'], scoreRows),
  ];
}

const weightOf = (weight: number | undefined): string =>
  weight === undefined ? '' : `${Number(weight.toPrecision(2))}`;

const outline = (nodes: readonly ExplainedNode[]): HTMLElement =>
  element(
    'ul',
    { class: 'outline' },
    ...nodes.map(({ label, text, weight, children }) =>
      element(
        'li',
        {},
        element('span', { class: 'label' }, label),
        text && ` ${text}`,
        weight !== undefined && weight !== 1 && element('span', { class: 'muted' }, ` (${weightOf(weight)})`),
        children && children.length > 0 && outline(children),
      ),
    ),
  );
