import { commands, type Disposable, type ExtensionContext, type TextDocument, Uri, window } from 'vscode';
import { CurrentDocument } from './currentDocument.ts';
import { reportingErrors } from './errors.ts';
import { LanguageServer } from './languageServer.ts';

/** What every command, view and panel is built on. */
export class Extension {
  readonly server: LanguageServer;
  readonly current: CurrentDocument;

  constructor(readonly context: ExtensionContext) {
    this.server = new LanguageServer(context);
    this.current = new CurrentDocument(this.server, context.subscriptions);
  }

  /** A file shipped in the extension, given from its top folder. */
  file(...parts: string[]): Uri {
    return Uri.joinPath(this.context.extensionUri, ...parts);
  }

  /** Disposes of these when the extension stops. */
  own(...disposables: Disposable[]): void {
    this.context.subscriptions.push(...disposables);
  }

  /** Registers `translationese.NAME`. The user sees the message of any error that it throws. */
  command(name: string, run: (...args: never[]) => unknown): void {
    this.own(
      commands.registerCommand(`translationese.${name}`, (...args) => reportingErrors(() => run(...(args as never[])))),
    );
  }

  /** Registers a command on the current document, which says so when there is none. */
  documentCommand(name: string, run: (document: TextDocument) => unknown): void {
    this.command(name, () =>
      this.current.document
        ? run(this.current.document)
        : void window.showInformationMessage('Open a text, Markdown or translation file first.'),
    );
  }

  /** Sets `translationese.NAME` for the `when` clauses of package.json. */
  setWhen(name: string, value: unknown): void {
    void commands.executeCommand('setContext', `translationese.${name}`, value);
  }
}
