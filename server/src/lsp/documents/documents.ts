import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Analyser } from '../../analysis/analyser.ts';
import type { Editor } from '../editor.ts';
import type { DocumentSettings, Workspace } from '../workspace/workspace.ts';
import { type Analysis, LiveDocument } from './liveDocument.ts';
import { Publisher } from './publisher.ts';

/** Keeps the open documents in step with the editor and with their settings, and has their results published. */
export class Documents {
  /** Called when a document's settings have changed, after its findings are published. */
  onConfigured: (settings: DocumentSettings) => void = () => {};
  readonly #open = new Map<string, LiveDocument>();
  readonly #due = new Map<LiveDocument, NodeJS.Immediate>();
  readonly #workspace: Workspace;
  readonly #publisher: Publisher;

  constructor(editor: Editor, workspace: Workspace, analyser: Analyser) {
    this.#workspace = workspace;
    this.#publisher = new Publisher(editor);
    workspace.onChange = async () => void (await Promise.all(this.all.map((document) => this.#configure(document))));

    const { connection } = editor;
    connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
      const document = new LiveDocument(TextDocument.create(uri, languageId, version, text), analyser);
      this.#open.set(uri, document);
      void this.#configure(document);
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      const document = this.#open.get(uri);
      if (!document) return;
      document.edit(contentChanges, version);
      this.#publishSoon(document);
    });
    connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
      if (this.#open.delete(uri)) this.#publisher.withdraw(uri);
    });
  }

  get all(): LiveDocument[] {
    return [...this.#open.values()];
  }

  isOpen(uri: string): boolean {
    return this.#open.has(uri);
  }

  /** Answers from the document's current analysis; null where it is not open, or not checked. */
  async answer<Result>(uri: string, respond: (analysis: Analysis) => Result | Promise<Result>): Promise<Result | null> {
    const document = this.#open.get(uri);
    await document?.configured;
    const analysis = document?.analyse();
    return analysis ? respond(analysis) : null;
  }

  #configure(document: LiveDocument): Promise<void> {
    // In a chain, so that an older answer cannot land after a newer one.
    document.configured = document.configured.then(async () => {
      const settings = await this.#workspace.settingsFor(document.lines.uri);
      if (!document.configure(settings)) return;
      this.#publish(document);
      this.onConfigured(settings);
    });
    return document.configured;
  }

  /** Messages are dispatched one a turn of the event loop, so two turns let an edit that is already here go first. */
  #publishSoon(document: LiveDocument): void {
    const nextTurn = (action: () => void) => this.#due.set(document, setImmediate(action));
    clearImmediate(this.#due.get(document));
    nextTurn(() => nextTurn(() => this.#publish(document)));
  }

  #publish(document: LiveDocument): void {
    clearImmediate(this.#due.get(document));
    this.#due.delete(document);
    if (this.#open.get(document.lines.uri) === document) this.#publisher.publish(document);
  }
}
