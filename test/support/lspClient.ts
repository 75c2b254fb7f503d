import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';

export const uriOf = (...parts) => pathToFileURL(resolve(...parts)).href;

/**
 * Starts the built server and initialises it. By default the client has no workspace and no capability.
 * `settings(scopeUri)` answers `workspace/configuration`.
 */
export async function connect({
  folders = [],
  capabilities = {},
  options = {},
  settings,
  ipc = false,
  nodeOptions = [],
} = {}) {
  const server = spawn(
    process.execPath,
    [...nodeOptions, resolve('dist/cli.js'), 'lsp', ipc ? '--node-ipc' : '--stdio'],
    {
      stdio: ['pipe', 'pipe', 'inherit', ...(ipc ? ['ipc'] : [])],
    },
  );
  const connection = ipc
    ? createMessageConnection(new IPCMessageReader(server), new IPCMessageWriter(server))
    : createMessageConnection(new StreamMessageReader(server.stdout), new StreamMessageWriter(server.stdin));

  const log = [];
  const waiting = new Set();
  const record = (method, params) => {
    log.push({ method, params });
    for (const waiter of waiting) waiter(method, params);
  };
  connection.onNotification(record);
  connection.onUnhandledProgress((params) => record('$/progress', params));
  connection.listen();

  /** The next such notification, from now on. */
  const next = (wanted, test = (_) => true) =>
    new Promise((done) => {
      const waiter = (method, params) => method === wanted && test(params) && waiting.delete(waiter) && done(params);
      waiting.add(waiter);
    });
  const received = (wanted) => log.filter(({ method }) => method === wanted).map(({ params }) => params);
  const request = (...args) => connection.sendRequest(...args);
  const notify = (method, params) => connection.sendNotification(method, params);

  const workspace = { ...capabilities.workspace, ...(settings && { configuration: true }) };
  const offered = await request('initialize', {
    processId: null,
    rootUri: null,
    workspaceFolders: folders.length > 0 ? folders.map((folder) => ({ uri: uriOf(folder), name: folder })) : null,
    capabilities: { ...capabilities, workspace },
    initializationOptions: options,
  });
  // As in a real editor, a request that comes before this point is refused.
  connection.onRequest((method, params) =>
    method === 'workspace/configuration' ? params.items.map(({ scopeUri }) => settings(scopeUri)) : null,
  );
  await notify('initialized', {});

  const client = { server, next, received, request, notify };
  return {
    ...client,
    capabilities: offered.capabilities,
    open: (uri, text, languageId = 'plaintext') => open(client, TextDocument.create(uri, languageId, 1, text)),
    stop() {
      connection.dispose();
      server.kill();
    },
  };
}

const DIAGNOSTICS = 'textDocument/publishDiagnostics';

async function open({ next, received, request, notify }, lines) {
  const { uri, languageId } = lines;
  const textDocument = { uri };
  const published = () => next(DIAGNOSTICS, (params) => params.uri === uri && params.version === lines.version);
  const rangeOf = (start, end) => ({ start: lines.positionAt(start), end: lines.positionAt(end) });
  const placeOf = (words, from = 0) => {
    const start = lines.getText().indexOf(words, from);
    if (start < 0) throw new Error(`The document does not hold "${words}".`);
    return rangeOf(start, start + words.length);
  };

  const document = {
    uri,
    lines,
    rangeOf,
    placeOf,
    published,
    get diagnostics() {
      return received(DIAGNOSTICS).findLast((params) => params.uri === uri).diagnostics;
    },
    /** The text under each calque's underline. Calques always fire, whatever the models have learnt. */
    get calques() {
      return document.diagnostics.filter(({ code }) => code === 'calque').map(({ range }) => lines.getText(range));
    },
    async status() {
      // The status follows the diagnostics, and the answer to a request follows both.
      await request('translationese/languages', {});
      return received('translationese/status').findLast((params) => params.uri === uri);
    },
    /** Sends changes without waiting for their diagnostics. */
    send(contentChanges) {
      TextDocument.update(lines, contentChanges, lines.version + 1);
      void notify('textDocument/didChange', { textDocument: { uri, version: lines.version }, contentChanges });
    },
    replace(words, text) {
      document.send([{ range: placeOf(words), text }]);
      return published();
    },
    hover: (words) => request('textDocument/hover', { textDocument, position: placeOf(words).start }),
    actions: (words, from = 0) =>
      request('textDocument/codeAction', { textDocument, range: placeOf(words, from), context: { diagnostics: [] } }),
    /** Carries out the quick action at `words` whose title matches. */
    async act(words, title, from = 0) {
      const { command } = (await document.actions(words, from)).find((action) => title.test(action.title));
      await request('workspace/executeCommand', command);
    },
    close: () => notify('textDocument/didClose', { textDocument }),
  };
  const first = published();
  void notify('textDocument/didOpen', { textDocument: { uri, languageId, version: 1, text: lines.getText() } });
  await first;
  return document;
}
