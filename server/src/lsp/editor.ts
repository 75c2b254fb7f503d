import { type ClientCapabilities, type Connection, MessageType, ShowMessageNotification } from 'vscode-languageserver';
import type { InitializationOptions } from '../protocol/editorSettings.ts';

/** The client at the other end: what it can do, and a way to tell its user something. */
export class Editor {
  readonly connection: Connection;
  readonly capabilities: ClientCapabilities;
  readonly options: InitializationOptions;
  readonly #said = new Set<string>();

  constructor(connection: Connection, capabilities: ClientCapabilities, options: InitializationOptions) {
    this.connection = connection;
    this.capabilities = capabilities;
    this.options = options;
  }

  warnOnce(message: string): void {
    if (this.#said.has(message)) return;
    this.#said.add(message);
    const params = { type: MessageType.Warning, message: `Translationese: ${message}` } as const;
    void this.connection.sendNotification(ShowMessageNotification.type, params);
  }
}
