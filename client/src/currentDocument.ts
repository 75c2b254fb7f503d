import { type Disposable, EventEmitter, TabInputText, type TextDocument, window, workspace } from 'vscode';
import type { DocumentStatus } from '../../server/src/protocol/requests.ts';
import { isCheckable, type LanguageServer } from './languageServer.ts';
import { STOPPED, UNCHECKED } from './wording.ts';

/** The checkable document that the user is working on. It stays current while a panel has the focus. */
export class CurrentDocument {
  readonly #server: LanguageServer;
  readonly #changed = new EventEmitter<void>();
  readonly #settled = new EventEmitter<void>();
  #document: TextDocument | undefined;

  /** Another document has become current, or this one has a new status. */
  readonly onDidChange = this.#changed.event;
  /** The same, but held back until typing pauses. */
  readonly onDidSettle = this.#settled.event;

  constructor(server: LanguageServer, subscriptions: Disposable[]) {
    this.#server = server;
    const ifCurrent = (emitter: EventEmitter<void>) => (uri: string) => uri === this.uri && emitter.fire();
    subscriptions.push(
      server.onDidCheck(ifCurrent(this.#changed)),
      server.onDidSettle(ifCurrent(this.#settled)),
      window.onDidChangeActiveTextEditor(() => this.#follow()),
      window.tabGroups.onDidChangeTabs(() => this.#follow()),
      // A change of language mode opens the document anew.
      workspace.onDidOpenTextDocument(() => this.#follow()),
    );
    this.#follow();
  }

  get document(): TextDocument | undefined {
    return this.#document;
  }

  get uri(): string | undefined {
    return this.#document?.uri.toString();
  }

  get status(): DocumentStatus | undefined {
    return this.#document && this.#server.statusOf(this.#document);
  }

  /** Why the server has nothing to say about the document, if so. */
  get whyUnchecked(): string | undefined {
    const { status } = this;
    if (status) return status.unchecked && UNCHECKED[status.unchecked];
    return this.#server.hasStopped ? STOPPED : 'Checking…';
  }

  #follow(): void {
    const active = window.activeTextEditor?.document;
    const candidate = active && active.uri.scheme !== 'output' ? active : this.#hasTab() ? this.#document : undefined;
    const next = candidate && isCheckable(candidate) ? candidate : undefined;
    if (next === this.#document) return;
    this.#document = next;
    this.#changed.fire();
    this.#settled.fire();
  }

  #hasTab(): boolean {
    return window.tabGroups.all.some(({ tabs }) =>
      tabs.some(({ input }) => input instanceof TabInputText && input.uri.toString() === this.uri),
    );
  }
}
