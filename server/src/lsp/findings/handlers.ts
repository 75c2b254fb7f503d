import { ErrorCodes, type HoverParams, ResponseError } from 'vscode-languageserver';
import { LANGUAGE_SETTING } from '../../analysis/project/settings.ts';
import { bundledLanguages } from '../../storage/models/grammarModels.ts';
import type { Handlers, Session } from '../session.ts';
import { withMemories } from '../suggestions/handlers.ts';
import { adjacentFinding, findingsOf, selectionFindingsOf, sentenceScoresOf } from './answers.ts';
import { reportOf } from './documentReport.ts';

export async function findingHover(session: Session, { textDocument, position }: HoverParams) {
  const { hoverAt } = await import('./hover.ts');
  return withMemories(session, textDocument.uri, (analysis, memories) =>
    hoverAt(analysis, position, session.editor, memories),
  );
}

export function findingHandlers(session: Session) {
  const { editor, documents, workspace, analyser } = session;
  return {
    'translationese/report': ({ uri }) => documents.answer(uri, reportOf),
    'translationese/sentenceScores': ({ uri, near }) =>
      documents.answer(uri, (analysis) => sentenceScoresOf(analysis, near)),
    'translationese/adjacentFinding': (params) =>
      documents.answer(params.uri, (analysis) => adjacentFinding(analysis, params)),
    'translationese/findings': ({ uri }) => documents.answer(uri, (analysis) => findingsOf(analysis, analysis.result)),
    'translationese/checkSelection': ({ uri, range }) =>
      documents.answer(uri, (analysis) => selectionFindingsOf(analysis, range, analyser)),
    'translationese/languages': async () => bundledLanguages(),
    async 'translationese/workspaceFindings'(params, token) {
      const { workspaceFindings } = await import('./workspaceFindings.ts');
      return workspaceFindings(session, token, editor.connection.window.attachWorkDoneProgress(params?.workDoneToken));
    },
    async 'translationese/exportFindings'(params, token) {
      const { exportFindings } = await import('./exportFindings.ts');
      return exportFindings(session, params, token);
    },
    async 'translationese/setLanguage'({ uri, language }) {
      if (language && !LANGUAGE_SETTING.test(language)) {
        throw new ResponseError(ErrorCodes.InvalidParams, `"${language}" is not a language tag.`);
      }
      await workspace.setLanguage(uri, language ?? undefined);
      return null;
    },
  } satisfies Partial<Handlers>;
}
