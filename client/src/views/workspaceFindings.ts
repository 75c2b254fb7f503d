import { CancellationTokenSource, EventEmitter, ProgressLocation, window } from 'vscode';
import type { FileFindings } from '../../../server/src/protocol/requests.ts';
import type { LanguageServer } from '../languageServer.ts';

/** The findings of every file in the workspace: those of the last scan, with later edits applied. */
export class WorkspaceFindings {
  readonly #server: LanguageServer;
  readonly #changed = new EventEmitter<void>();
  #files = new Map<string, FileFindings>();
  #scan: CancellationTokenSource | undefined;
  #state: 'scanning' | 'done' | 'stopped' = 'stopped';

  readonly onDidChange = this.#changed.event;

  constructor(server: LanguageServer) {
    this.#server = server;
  }

  get files(): FileFindings[] {
    return [...this.#files.values()];
  }

  get state() {
    return this.#state;
  }

  /** Replaces any scan under way. */
  async scan(): Promise<void> {
    this.cancel();
    const scan = new CancellationTokenSource();
    this.#scan = scan;
    this.#set('scanning', this.files);
    let files: readonly FileFindings[] | undefined;
    try {
      files = await window.withProgress(
        { location: ProgressLocation.Notification, title: 'Checking the workspace', cancellable: true },
        (progress, cancelButton) => {
          cancelButton.onCancellationRequested(() => scan.cancel());
          return this.#server.requestWithProgress('translationese/workspaceFindings', {}, progress, scan.token);
        },
      );
    } catch (error) {
      if (!scan.token.isCancellationRequested) throw error;
    } finally {
      if (this.#scan === scan) this.#set(files ? 'done' : 'stopped', files ?? []);
    }
  }

  cancel(): void {
    this.#scan?.cancel();
  }

  /** Takes up the edits to an open file. */
  async update(uri: string): Promise<void> {
    if (!this.#files.has(uri)) return;
    const file = await this.#server.request('translationese/findings', { uri });
    if (!this.#files.has(uri)) return;
    // It has been closed meanwhile, perhaps without its edits.
    if (!file) return this.scan();
    this.#files.set(uri, file);
    this.#changed.fire();
  }

  #set(state: WorkspaceFindings['state'], files: readonly FileFindings[]): void {
    this.#state = state;
    this.#files = new Map(files.map((file) => [file.uri, file]));
    this.#changed.fire();
  }
}
