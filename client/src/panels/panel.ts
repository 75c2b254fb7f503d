import { ViewColumn, type Webview, type WebviewPanel, window } from 'vscode';
import type { Extension } from '../context.ts';
import { reportingErrors } from '../errors.ts';
import type { FromPage, ToPage } from './messages.ts';

export interface PanelOptions<State, Action> {
  /** The page is client/src/webview/NAME/main.ts, and its styles are media/styles/NAME.css. */
  readonly name: string;
  readonly title: string;
  /** The text keeps the focus when the panel is shown. */
  readonly preserveFocus?: boolean;
  /** It opens over the active editor, and not beside it. */
  readonly covers?: boolean;
  /** All that the page shows, as plain data. The page shows the message of any error thrown. */
  readonly load: () => State | Promise<State>;
  /** Carries out what the user asked for in the page. */
  readonly act: (action: Action) => unknown;
}

/** One panel beside the text. Its page loads only the extension's own files, and gets its data by message. */
export class Panel<State, Action> {
  readonly #extension: Extension;
  readonly #options: PanelOptions<State, Action>;
  #panel: WebviewPanel | undefined;
  #loads = 0;

  constructor(extension: Extension, options: PanelOptions<State, Action>) {
    this.#extension = extension;
    this.#options = options;
    extension.own({ dispose: () => this.#panel?.dispose() });
  }

  /** Opens the panel, or brings it forward with fresh state. */
  show(): void {
    if (!this.#panel) {
      this.#panel = this.#create();
      return;
    }
    this.#panel.reveal(undefined, this.#options.preserveFocus);
    void this.refresh();
  }

  /** Loads the state again, unless the panel is out of sight. Of loads that overlap, the last begun wins. */
  async refresh(): Promise<void> {
    if (!this.#panel?.visible) return;
    const load = ++this.#loads;
    let message: ToPage<State>;
    try {
      message = { state: await this.#options.load() };
    } catch (error) {
      message = { error: (error as Error).message };
    }
    if (load === this.#loads) await this.#panel?.webview.postMessage(message);
  }

  #create(): WebviewPanel {
    const { name, title, act, preserveFocus, covers } = this.#options;
    const place = { viewColumn: covers ? ViewColumn.Active : ViewColumn.Beside, preserveFocus };
    const panel = window.createWebviewPanel(`translationese.${name}`, title, place, {
      enableScripts: true,
      enableFindWidget: true,
      localResourceRoots: [this.#extension.file('dist', 'webview'), this.#extension.file('media', 'styles')],
    });
    panel.iconPath = this.#extension.file('media', 'icon.png');
    panel.webview.onDidReceiveMessage((message: FromPage<Action>) =>
      reportingErrors(() => (message === 'ready' ? this.refresh() : act(message.action))),
    );
    panel.onDidDispose(() => {
      this.#panel = undefined;
    });
    panel.webview.html = this.#page(panel.webview);
    return panel;
  }

  #page(webview: Webview): string {
    const { name, title } = this.#options;
    const url = (...parts: string[]) => webview.asWebviewUri(this.#extension.file(...parts));
    const nonce = crypto.randomUUID();
    const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'`;
    return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="stylesheet" nonce="${nonce}" href="${url('media', 'styles', 'panel.css')}">
<link rel="stylesheet" nonce="${nonce}" href="${url('media', 'styles', `${name}.css`)}">
</head>
<body><main></main><script nonce="${nonce}" src="${url('dist', 'webview', name, 'main.js')}"></script></body>
</html>`;
  }
}
