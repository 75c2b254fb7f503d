import type { CancellationToken } from 'vscode-languageserver';
import type { Analyser } from '../analysis/analyser.ts';
import type { Requests } from '../protocol/requests.ts';
import type { Documents } from './documents/documents.ts';
import type { Editor } from './editor.ts';
import type { Workspace } from './workspace/workspace.ts';

/** What a request's handler has to work with. */
export interface Session {
  readonly editor: Editor;
  readonly workspace: Workspace;
  readonly documents: Documents;
  readonly analyser: Analyser;
}

export type Handlers = {
  [Method in keyof Requests]: (
    params: Requests[Method]['params'],
    token: CancellationToken,
  ) => Promise<Requests[Method]['result']>;
};
