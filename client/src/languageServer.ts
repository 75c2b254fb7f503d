import {
  type CancellationToken,
  EventEmitter,
  type ExtensionContext,
  languages,
  type Progress,
  type TextDocument,
  workspace,
} from 'vscode';
import { LanguageClient, State, TransportKind, WorkDoneProgress } from 'vscode-languageclient/node';
import type { InitializationOptions } from '../../server/src/protocol/editorSettings.ts';
import { BILINGUAL, extensionsOf } from '../../server/src/protocol/fileTypes.ts';
import { type Commands, type DocumentStatus, type Requests, SOURCE } from '../../server/src/protocol/requests.ts';
import { linkToCuePreview } from './commands/manual.ts';
import { anyFileEnding } from './globs.ts';

const LANGUAGE_IDS = ['plaintext', 'markdown', 'html', 'xliff', 'tmx', 'po', 'srt', 'vtt', 'tsv', 'csv'];
// Other extensions may give these files any language id.
const FILE_NAMES = anyFileEnding([...BILINGUAL, ...extensionsOf('srt', 'vtt')]);
const CHECKED_DOCUMENTS = [
  ...LANGUAGE_IDS.flatMap((language) => ['file', 'untitled'].map((scheme) => ({ scheme, language }))),
  { scheme: 'file', pattern: FILE_NAMES },
];

/** A long document waits for a longer pause, since the answers about it hold up the server for longer. */
const typingPauseMs = (words: number): number => 250 + Math.min(words / 100, 3000);

export const isCheckable = (document: TextDocument): boolean => languages.match(CHECKED_DOCUMENTS, document) > 0;

type Params<Method extends keyof Requests> = Requests[Method]['params'];
type Result<Method extends keyof Requests> = Promise<Requests[Method]['result']>;

/** The typed face of the server, which starts with the first request or the first file that it can check. */
export class LanguageServer {
  readonly #client: LanguageClient;
  readonly #statuses = new Map<string, DocumentStatus>();
  readonly #pauses = new Map<string, NodeJS.Timeout>();
  readonly #checked = new EventEmitter<string>();
  readonly #settled = new EventEmitter<string>();

  /** Gives a document's URI whenever its status changes, so at every keystroke. */
  readonly onDidCheck = this.#checked.event;
  /** The same once typing pauses: the time to ask for anything that costs a whole document. */
  readonly onDidSettle = this.#settled.event;

  constructor(context: ExtensionContext) {
    this.#client = createClient(context.asAbsolutePath('dist/cli.js'));
    context.subscriptions.push(
      this.#client.onNotification('translationese/status', (status: DocumentStatus) =>
        this.#setStatus(status.uri, status),
      ),
      this.#client.onDidChangeState(({ newState }) => {
        if (newState === State.Running) return;
        for (const { uri } of workspace.textDocuments.filter(isCheckable)) this.#setStatus(uri.toString(), undefined);
      }),
      workspace.onDidOpenTextDocument((document) => this.#startFor(document)),
      workspace.onDidCloseTextDocument(({ uri }) => this.#statuses.delete(uri.toString())),
      workspace.onDidGrantWorkspaceTrust(() => this.#client.sendNotification('translationese/didGrantTrust', {})),
    );
    for (const document of workspace.textDocuments) this.#startFor(document);
  }

  get hasStopped(): boolean {
    return this.#client.state !== State.Running && this.#client.state !== State.Starting;
  }

  /** Undefined until the server has checked the document. */
  statusOf(document: TextDocument): DocumentStatus | undefined {
    return this.#statuses.get(document.uri.toString());
  }

  request<Method extends keyof Requests>(method: Method, params: Params<Method>): Result<Method> {
    return this.#client.sendRequest(method, params);
  }

  /** For long work inside `window.withProgress`: passes on the server's progress and the user's cancelling. */
  async requestWithProgress<Method extends keyof Requests>(
    method: Method,
    params: Params<Method>,
    progress: Progress<{ message?: string; increment?: number }>,
    cancellation: CancellationToken,
  ): Result<Method> {
    const workDoneToken = crypto.randomUUID();
    let shown = 0;
    const listener = this.#client.onProgress(WorkDoneProgress.type, workDoneToken, (step) => {
      if (step.kind === 'end') return;
      const percentage = step.percentage ?? shown;
      progress.report({ message: step.message, increment: percentage - shown });
      shown = percentage;
    });
    try {
      return await this.#client.sendRequest(method, { ...params, workDoneToken }, cancellation);
    } finally {
      listener.dispose();
    }
  }

  execute<Name extends keyof Commands>(command: Name, argument: Commands[Name]): Promise<unknown> {
    return this.#client.sendRequest('workspace/executeCommand', { command, arguments: [argument] });
  }

  async stop(): Promise<void> {
    if (this.#client.isRunning()) await this.#client.stop();
  }

  #startFor(document: TextDocument): void {
    // The client itself tells the user of a failed start.
    if (isCheckable(document)) this.#client.start().catch(() => {});
  }

  #setStatus(uri: string, status: DocumentStatus | undefined): void {
    const pause = typingPauseMs(this.#statuses.get(uri)?.words ?? 0);
    if (status) this.#statuses.set(uri, status);
    else this.#statuses.delete(uri);
    this.#checked.fire(uri);

    clearTimeout(this.#pauses.get(uri));
    const settle = () => {
      this.#pauses.delete(uri);
      this.#settled.fire(uri);
    };
    this.#pauses.set(uri, setTimeout(settle, pause));
  }
}

function createClient(module: string): LanguageClient {
  return new LanguageClient(
    SOURCE,
    'Translationese',
    { module, args: ['lsp'], transport: TransportKind.ipc },
    {
      documentSelector: CHECKED_DOCUMENTS,
      initializationOptions: (): InitializationOptions => ({
        showsStatus: true,
        trusted: workspace.isTrusted,
        settings: workspace.getConfiguration().get(SOURCE),
      }),
      middleware: { handleDiagnostics: (uri, diagnostics, next) => next(uri, diagnostics.map(linkToCuePreview)) },
    },
  );
}
