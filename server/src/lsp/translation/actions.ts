import { type CodeAction, CodeActionKind, type CodeActionParams, CodeActionTriggerKind } from 'vscode-languageserver';
import { shortened } from '../../analysis/excerpts.ts';
import type { NoDrafts } from '../../protocol/translation.ts';
import { workspaceEditOf } from '../findings/codeActions.ts';
import type { Session } from '../session.ts';
import { slotAt } from './unit.ts';

const kind = CodeActionKind.QuickFix;
const LONGEST_TITLE = 100;

/** An empty unit gets drafts, and so does a selected one. No translator is loaded for a mere move of the cursor. */
export async function draftActionsAt(session: Session, params: CodeActionParams): Promise<CodeAction[]> {
  const { documents, editor } = session;
  const {
    textDocument: { uri },
    range,
    context,
  } = params;
  if (context.only && !context.only.includes(kind)) return [];
  const slot = await documents.answer(uri, (analysis) => slotAt(analysis, range));
  const isSelected = range.start.line !== range.end.line || range.start.character !== range.end.character;
  if (!slot || !(slot.isEmpty || isSelected)) return [];

  // These commands are the VS Code extension's own.
  const running = (command: string, title: string): CodeAction[] =>
    editor.options.showsStatus ? [{ title, kind, command: { title, command: `translationese.${command}` } }] : [];
  if (context.triggerKind === CodeActionTriggerKind.Automatic) {
    return slot.isEmpty ? running('draftTranslation', 'Draft a translation…') : [];
  }
  const found = await (await import('./drafts.ts')).draftsAt(session, uri, range);
  if (!found) return [];
  if ('cause' in found) {
    const training =
      found.cause === 'no-translator' ? running('trainTranslator', 'Train a translator to draft this…') : [];
    // A selection is mostly made for something else.
    return !slot.isEmpty && found.cause === 'no-translator' ? [] : training.length > 0 ? training : [refusal(found)];
  }
  return [
    ...found.drafts.map(({ text, edits }) => ({
      title: `${found.replaces ? 'Replace with the draft' : 'Draft'} “${shortened(text, LONGEST_TITLE)}”`,
      kind,
      edit: workspaceEditOf({ uri, version: found.version }, [...edits], editor),
    })),
    ...running('explainDraft', 'Explain the drafts'),
  ];
}

const refusal = ({ message }: NoDrafts): CodeAction => ({ title: message, kind, disabled: { reason: message } });
