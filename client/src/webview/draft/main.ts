import type {
  ExplainedNode,
  OfferedDraft,
  SentenceExplanation,
  UnitDrafts,
} from '../../../../server/src/protocol/translation.ts';
import { button, type Child, element, section } from '../dom.ts';
import { runPage, type Send } from '../page.ts';
import { tableOf } from '../table.ts';

runPage<UnitDrafts, number>(({ source, replaces, drafts }, send) => [
  element('h1', { dir: 'auto' }, source),
  element(
    'p',
    { class: 'muted' },
    'Machine translation, which needs review. Among near equals, the least translated-sounding comes first.',
  ),
  ...drafts.map((draft, rank) => draftCard(draft, rank, replaces, send)),
]);

function draftCard(
  { text, sentences }: OfferedDraft,
  rank: number,
  replaces: boolean,
  send: Send<number>,
): HTMLElement {
  const use = button(
    { class: 'link use' },
    () => send(rank),
    replaces ? 'Replace the translation with this' : 'Use this draft',
  );
  return element(
    'details',
    { class: 'draft', open: rank === 0 ? '' : undefined },
    element('summary', { dir: 'auto' }, text),
    use,
    ...sentences.flatMap((sentence) => explanationOf(sentence, sentences.length > 1)),
  );
}

function explanationOf(sentence: SentenceExplanation, isOneOfMany: boolean): Child[] {
  const { source, target, tree, bags, entries, rules = [], scores = {} } = sentence;
  const entryRows = entries.map((it) => [it.source, it.target, it.note ?? '', weightOf(it.weight)]);
  const ruleRows = rules.map((it) => [it.rule, it.text ?? '', weightOf(it.weight)]);
  const scoreRows = Object.entries(scores).map(([name, part]) => [name, part.toFixed(2)]);
  const tableSection = (title: string, explanation: string, headings: string[], rows: string[][]) =>
    rows.length > 0 && section(title, explanation, tableOf({ headings, rows }));
  return [
    isOneOfMany && element('p', { class: 'sentence' }, `${source} → ${target}`),
    tree && section('Tree', 'How the source was analysed.', outline([tree])),
    bags && section('Bags', 'What transfer made of it, in the order that was chosen.', outline([bags])),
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
        weight !== undefined && element('span', { class: 'muted' }, ` ${weightOf(weight)}`),
        children && children.length > 0 && outline(children),
      ),
    ),
  );
