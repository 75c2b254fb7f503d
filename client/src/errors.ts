import { CancellationError, window } from 'vscode';
import { withoutLinks } from './wording.ts';

/** Shows why the work failed, unless the user cancelled it. Every command and every panel's action runs in this. */
export async function reportingErrors(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof CancellationError)) void window.showErrorMessage(withoutLinks((error as Error).message));
  }
}
