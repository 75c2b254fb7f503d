import type { ExplainedNode, SentenceExplanation } from '../../protocol/translation.ts';
import { printable } from '../reports/printable.ts';

export function describeExplanation({ source, target, tree, bags, entries, rules, scores }: SentenceExplanation) {
  const section = (title: string, lines: readonly string[] = []) =>
    lines.length > 0 ? [`${title}:`, ...indented(lines)] : [];
  return [
    `Source: ${source}`,
    `Draft:  ${target}`,
    ...section('Tree', tree && outline(tree)),
    ...section('Bags', bags && outline(bags)),
    ...section(
      'Entries',
      entries.map((it) => line(`${it.source} → ${it.target}`, it.note, it.weight)),
    ),
    ...section(
      'Rules',
      rules?.map((it) => line(it.rule, it.text, it.weight)),
    ),
    ...section(
      'Score',
      Object.entries(scores ?? {}).map(([name, value]) => `${name}  ${value.toFixed(2)}`),
    ),
    '',
  ].map(printable);
}

const indented = (lines: readonly string[]) => lines.map((text) => `  ${text}`);

const line = (head: string, detail: string | undefined, weight: number | undefined): string =>
  [head, detail, weight !== undefined && `(${Number(weight.toPrecision(2))})`].filter(Boolean).join('  ');

const outline = ({ label, text, weight, children = [] }: ExplainedNode): string[] => [
  line(label, text, weight),
  ...indented(children.flatMap(outline)),
];
