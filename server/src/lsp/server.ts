import { setFlagsFromString } from 'node:v8';
import {
  CodeActionKind,
  type Connection,
  createConnection,
  DidChangeConfigurationNotification,
  type GenericRequestHandler,
  type InitializeParams,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { name, version } from '../../../package.json';
import { createAnalyser } from '../analysis/analyser.ts';
import { type Notifications, SOURCE } from '../protocol/requests.ts';
import { bundledLibrary } from '../storage/models/library.ts';
import { alignmentHandlers, wordHighlights, wordHover } from './alignment/handlers.ts';
import { Documents } from './documents/documents.ts';
import { Editor } from './editor.ts';
import { findingHandlers, findingHover } from './findings/handlers.ts';
import { COMMAND_NAMES, executeCommand } from './findings/ignoring.ts';
import type { Handlers, Session } from './session.ts';
import { studyHandlers } from './studies.ts';
import { prepareSuggestions, suggestionHandlers, withMemories } from './suggestions/handlers.ts';
import { draftActions, translationHandlers } from './translation/handlers.ts';
import { Workspace } from './workspace/workspace.ts';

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
    prepareSuggestions(session);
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
  const { editor } = session;
  const { connection } = editor;
  connection.onHover(async (params) => (await findingHover(session, params)) ?? wordHover(session, params));
  connection.onDocumentHighlight((params) => wordHighlights(session, params));
  connection.onCodeAction(async (params) => {
    const { codeActionsAt } = await import('./findings/codeActions.ts');
    return withMemories(session, params.textDocument.uri, async (analysis, memories) => [
      ...codeActionsAt(analysis, params, editor, memories),
      ...(await draftActions(session, analysis, params)),
    ]);
  });
  connection.onExecuteCommand((params) => executeCommand(params, session));

  const handlers: Handlers = {
    ...findingHandlers(session),
    ...alignmentHandlers(session),
    ...suggestionHandlers(session),
    ...translationHandlers(session),
    ...studyHandlers(session),
  };
  for (const [method, handler] of Object.entries<GenericRequestHandler<unknown, unknown>>(handlers))
    connection.onRequest(method, handler);
}
