// The only file of this folder that the server loads at its start.
import type { CodeAction, CodeActionParams } from 'vscode-languageserver';
import type { TranslationRequests } from '../../protocol/translation.ts';
import type { Analysis } from '../documents/liveDocument.ts';
import type { Handlers, Session } from '../session.ts';

export async function draftActions(
  session: Session,
  analysis: Analysis,
  params: CodeActionParams,
): Promise<CodeAction[]> {
  if (analysis.format !== 'xliff' && analysis.format !== 'po') return [];
  return (await import('./actions.ts')).draftActionsAt(session, params);
}

export function translationHandlers(session: Session): Pick<Handlers, keyof TranslationRequests> {
  return {
    'translationese/drafts': async ({ uri, range }) => (await import('./drafts.ts')).draftsAt(session, uri, range),
    'translationese/translatorPlan': async ({ uri }) => (await import('./plan.ts')).translatorPlan(session, uri),
    'translationese/trainTranslator': async (params, token) => {
      session.workspace.refuseLinkOut(params.out);
      const { runJob } = await import('../jobs.ts');
      return runJob(session.editor, ['trainTranslator', 'Training the translator'], params, token);
    },
  };
}
