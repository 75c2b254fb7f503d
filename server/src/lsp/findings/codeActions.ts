import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { shortened } from '../../analysis/excerpts.ts';
import { fixesFor } from '../../analysis/suggestions/fixes.ts';
import { CUES, type Finding } from '../../protocol/findings.ts';
import type { Commands } from '../../protocol/requests.ts';
import { rangeOf, spanOf } from '../../storage/files/located.ts';
import type { Edit } from '../../text/span.ts';
import { findingDiagnostic } from '../documents/diagnostics.ts';
import type { Analysis } from '../documents/liveDocument.ts';
import type { Editor } from '../editor.ts';
import { choicesAt } from '../suggestions/answers.ts';
import type { Gathered } from '../suggestions/memories.ts';

/** A selection may hold any number of findings; a menu cannot. */
const MOST_FINDINGS = 5;

export function codeActionsAt(
  analysis: Analysis,
  params: CodeActionParams,
  editor: Editor,
  memories: Gathered,
): CodeAction[] {
  const { range, context } = params;
  const isWanted = (kind: string) => context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? true;
  const isSelection = range.start.line !== range.end.line || range.start.character !== range.end.character;
  // An editor asks at every move of the cursor, and a light bulb for any word would be a nuisance.
  const isAsked = context.only !== undefined || (isSelection && context.triggerKind === CodeActionTriggerKind.Invoked);
  return [
    ...(isWanted(CodeActionKind.QuickFix) ? quickFixes(analysis, params, editor) : []),
    ...(isWanted(CodeActionKind.RefactorRewrite) && isAsked ? rewordings(analysis, params, editor, memories) : []),
  ];
}

function rewordings(analysis: Analysis, { range }: CodeActionParams, editor: Editor, memories: Gathered): CodeAction[] {
  return (choicesAt(analysis, range, memories)?.choices ?? []).flatMap(({ text, description, edits }) =>
    edits
      ? {
          title: `Reword: “${text}” (${description})`,
          kind: CodeActionKind.RefactorRewrite,
          edit: workspaceEditOf(analysis.lines, [...edits], editor),
        }
      : [],
  );
}

function quickFixes(analysis: Analysis, { range }: CodeActionParams, editor: Editor): CodeAction[] {
  const span = spanOf(analysis.lines, range);
  const findings = analysis.result.findings
    .filter(({ start, end }) => start <= span.end && span.start <= end)
    .slice(0, MOST_FINDINGS);
  return findings.flatMap((finding) => {
    const shared = { kind: CodeActionKind.QuickFix, diagnostics: [findingDiagnostic(analysis, finding)] };
    const fixes = fixesFor(analysis.opened, finding).map((fix, i) => ({
      title: fix.title,
      isPreferred: i === 0,
      edit: workspaceEditOf(analysis.lines, textEditsOf(analysis.lines, fix.edits), editor),
    }));
    return [...fixes, ...ignoreActions(analysis, finding)].map((action) => ({ ...action, ...shared }));
  });
}

export const textEditsOf = (lines: Analysis['lines'], edits: readonly Edit[]): TextEdit[] =>
  edits.map((edit) => ({ range: rangeOf(lines, edit), newText: edit.text }));

/** With its version where the editor takes one, so that a fix for older text is refused. */
export function workspaceEditOf(
  { uri, version }: { uri: string; version: number },
  edits: TextEdit[],
  editor: Editor,
): WorkspaceEdit {
  return editor.capabilities.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}

function ignoreActions({ lines }: Analysis, finding: Finding): CodeAction[] {
  const { uri } = lines;
  const { cue, phrase } = finding;
  const action = <Name extends keyof Commands>(title: string, command: Name, argument: Commands[Name]) => ({
    title,
    command: { title, command, arguments: [argument] },
  });
  return [
    action('Ignore this finding', 'translationese.ignoreFinding', { uri, range: rangeOf(lines, finding) }),
    action(`Ignore “${shortened(phrase, 40)}” everywhere`, 'translationese.ignorePhrase', { uri, phrase }),
    action(`Turn off the cue “${CUES[cue]}”`, 'translationese.disableCue', { uri, cue }),
  ];
}
