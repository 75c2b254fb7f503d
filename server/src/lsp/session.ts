import type { Analyser } from '../analysis/analyser.ts';
import type { Documents } from './documents.ts';
import type { Editor } from './editor.ts';
import type { Workspace } from './workspace.ts';

/** What a request's handler has to work with. */
export interface Session {
  readonly editor: Editor;
  readonly workspace: Workspace;
  readonly documents: Documents;
  readonly analyser: Analyser;
}
