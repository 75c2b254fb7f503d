import { type Hover, MarkupKind, type Position } from 'vscode-languageserver';
import { excerpt } from '../../analysis/excerpts.ts';
import { adviceFor } from '../../analysis/suggestions/advice.ts';
import { CUES, type Evidence, type Finding } from '../../protocol/findings.ts';
import type { Advice, MarkedText, Precedent } from '../../protocol/suggestions.ts';
import { describeAttestation, describePrecedent, describeRates, describeVerdict } from '../../protocol/wording.ts';
import { rangeOf } from '../../storage/files/located.ts';
import type { Analysis } from '../documents/liveDocument.ts';
import type { Editor } from '../editor.ts';
import type { Gathered } from '../suggestions/memories.ts';

export interface Markup {
  readonly kind: MarkupKind;
  text(text: string): string;
  strong(text: string): string;
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

const PLAIN: Markup = { kind: MarkupKind.PlainText, text: oneLine, strong: (text) => text };
const MARKDOWN: Markup = {
  kind: MarkupKind.Markdown,
  // Only what could start markup or a link is escaped, for terminal editors show the backslashes.
  text: (text) => oneLine(text).replace(/[\\`*_~[\]<>&|$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&'),
  strong: (text) => `**${text}**`,
};

export const markupFor = ({ capabilities }: Editor): Markup =>
  capabilities.textDocument?.hover?.contentFormat?.[0] === MarkupKind.PlainText ? PLAIN : MARKDOWN;

export function hoverAt(analysis: Analysis, position: Position, editor: Editor, memories: Gathered): Hover | null {
  const { lines, result } = analysis;
  const offset = lines.offsetAt(position);
  const finding = result.findings.findLast(({ start, end }) => start <= offset && offset <= end);
  if (!finding) return null;
  const markup = markupFor(editor);
  const advice = adviceFor(analysis.opened, finding, memories.shelves);
  const paragraphs = [...explain(finding, markup, editor), ...listAdvice(advice, markup)];
  if (memories.pending.length > 0) paragraphs.push(`Still indexing ${markup.text(memories.pending.join(', '))}.`);
  if (result.verdict && !editor.options.showsStatus) paragraphs.push(`This file: ${describeVerdict(result.verdict)}.`);
  return { range: rangeOf(lines, finding), contents: { kind: markup.kind, value: paragraphs.join('\n\n') } };
}

/** Each paragraph opens with words of ours, so that none of the user's text can start a heading or a list. */
function explain({ evidence, message }: Finding, { text, strong }: Markup, editor: Editor): string[] {
  // VS Code shows the diagnostic's message in the same hover.
  const isSaid = (advice: string) => editor.options.showsStatus && message.includes(advice);
  const paragraphsOf = (item: Evidence) =>
    [
      `${strong(`${CUES[item.cue]}:`)} ${text(item.subject)}`,
      item.cue === 'false-friend' ? undefined : describeRates(item),
      isSaid(item.advice) ? undefined : `${strong('Advice:')} ${text(item.advice)}`,
    ].filter((paragraph) => paragraph !== undefined);
  return evidence.flatMap(paragraphsOf);
}

const EXAMPLE_REACH = 40;

function listAdvice({ alternatives, precedents }: Advice, { text, strong }: Markup): string[] {
  const list = (heading: string, items: readonly string[]) =>
    items.length > 0 ? [strong(heading), items.map((item) => `- ${item}`).join('\n')] : [];
  const around = ({ text: whole, marks: [mark] }: MarkedText) =>
    text(
      Object.values(excerpt(whole, mark, EXAMPLE_REACH))
        .join('')
        .replace(/^…\S* /, '… ')
        .replace(/ \S*…$/, ' …'),
    );
  // More examples than one would overflow the hover.
  const exampleOf = ({ example }: Precedent, rank: number) =>
    rank === 0 ? `: ${around(example.source)} → ${around(example.target)}` : '';
  return [
    ...list(
      'Alternatives:',
      alternatives.map(({ text: words, attestation }) =>
        text(`“${words}”${attestation ? `: ${describeAttestation(attestation)}` : ''}`),
      ),
    ),
    ...list(
      'In your memories:',
      precedents.map((it, rank) => text(`“${it.text}”: ${describePrecedent(it)}`) + exampleOf(it, rank)),
    ),
  ];
}
