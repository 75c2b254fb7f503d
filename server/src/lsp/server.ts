import { setFlagsFromString } from 'node:v8';
import {
  CodeActionKind,
  type Connection,
  createConnection,
  DidChangeConfigurationNotification,
  ErrorCodes,
  type GenericRequestHandler,
  type InitializeParams,
  ResponseError,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { name, version } from '../../../package.json';
import { createAnalyser } from '../analysis/analyser.ts';
import { LANGUAGE_SETTING } from '../analysis/project/settings.ts';
import { type Notifications, SOURCE } from '../protocol/requests.ts';
import { bundledLanguages } from '../storage/models/grammarModels.ts';
import { bundledLibrary } from '../storage/models/library.ts';
import { alignmentHandlers, wordHighlights, wordHover } from './alignment/handlers.ts';
import { COMMAND_NAMES, executeCommand } from './commands.ts';
import { reportOf } from './documentReport.ts';
import { Documents } from './documents.ts';
import { Editor } from './editor.ts';
import { adjacentFinding, findingsOf, selectionFindingsOf, sentenceScoresOf } from './reports.ts';
import type { Handlers, Session } from './session.ts';
import { studyHandlers } from './studies.ts';
import { followMemories, suggestionHandlers, withMemories } from './suggestions/handlers.ts';
import { draftActions, translationHandlers } from './translation/handlers.ts';
import { Workspace } from './workspace.ts';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  hoverProvider: true,
  documentHighlightProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite] },
  executeCommandProvider: { commands: COMMAND_NAMES },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** The library takes the transport from `--node-ipc` or `--stdio` among the process's arguments. */
export function startServer(): void {
  // Each edit copies the text. V8 would let the dead copies of a large file grow to three times the live heap.
  setFlagsFromString('--heap-growing-percent=50');
  const connection = createConnection();
  connection.onInitialize((params) => {
    const session = openSession(connection, params);
    followSettings(session);
    followMemories(session);
    serveRequests(session);
    return { capabilities: CAPABILITIES, serverInfo: { name, version } };
  });
  connection.listen();
}

function openSession(connection: Connection, params: InitializeParams): Session {
  const editor = new Editor(connection, params.capabilities, params.initializationOptions ?? {});
  const workspace = new Workspace(editor);
  void workspace.changeFolders(params.workspaceFolders ?? (params.rootUri ? [{ uri: params.rootUri }] : []));
  const analyser = createAnalyser(bundledLibrary());
  return { editor, workspace, analyser, documents: new Documents(editor, workspace, analyser) };
}

function followSettings({ editor: { connection, capabilities }, workspace }: Session): void {
  connection.onDidChangeConfiguration(({ settings }) => workspace.changeSettings(settings));
  connection.onNotification('translationese/didGrantTrust' satisfies keyof Notifications, () => workspace.grantTrust());
  // Both of these may send the client a request, which it refuses until now.
  connection.onInitialized(() => {
    if (capabilities.workspace?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => workspace.changeFolders(added, removed));
    }
    if (capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) {
      connection.client.register(DidChangeConfigurationNotification.type, { section: SOURCE }).catch(console.error);
    }
  });
}

function serveRequests(session: Session): void {
  const { editor, documents, workspace, analyser } = session;
  const { connection } = editor;
  connection.onHover(async (params) => {
    const { hoverAt } = await import('./hover.ts');
    const hover = await withMemories(session, params.textDocument.uri, (analysis, memories) =>
      hoverAt(analysis, params.position, editor, memories),
    );
    return hover ?? wordHover(session, params);
  });
  connection.onDocumentHighlight((params) => wordHighlights(session, params));
  connection.onCodeAction(async (params) => {
    const { codeActionsAt } = await import('./codeActions.ts');
    return withMemories(session, params.textDocument.uri, async (analysis, memories) => [
      ...codeActionsAt(analysis, params, editor, memories),
      ...(await draftActions(session, analysis, params)),
    ]);
  });
  connection.onExecuteCommand((params) => executeCommand(params, session));

  const handlers: Handlers = {
    ...alignmentHandlers(session),
    ...suggestionHandlers(session),
    ...translationHandlers(session),
    ...studyHandlers(session),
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
      return workspaceFindings(session, token, connection.window.attachWorkDoneProgress(params?.workDoneToken));
    },
    async 'translationese/setLanguage'({ uri, language }) {
      if (language && !LANGUAGE_SETTING.test(language)) {
        throw new ResponseError(ErrorCodes.InvalidParams, `"${language}" is not a language tag.`);
      }
      await workspace.setLanguage(uri, language ?? undefined);
      return null;
    },
  };
  for (const [method, handler] of Object.entries<GenericRequestHandler<unknown, unknown>>(handlers))
    connection.onRequest(method, handler);
}
