import { basename } from 'node:path';
import { commands, Uri, ViewColumn, window, workspace } from 'vscode';
import type { Experiment, StudyResult } from '../../../server/src/protocol/study.ts';
import type { Extension } from '../context.ts';
import { runJob } from '../jobs.ts';
import { reveal } from '../navigation.ts';
import { Panel } from './panel.ts';
import type { StudyAction, StudyState } from './studyMessages.ts';

/** Runs study files, and shows the last result. */
export class StudyPanel {
  readonly #extension: Extension;
  readonly #panel: Panel<StudyState | undefined, StudyAction>;
  #shown: (StudyState & { readonly path: string }) | undefined;

  constructor(extension: Extension) {
    this.#extension = extension;
    this.#panel = new Panel(extension, {
      name: 'study',
      title: 'Corpus Study',
      load: () => this.#shown,
      act: (action: StudyAction) => this.#act(action),
    });
  }

  /** `experiments` stand in for those of the file. */
  async run(path: string, experiments?: readonly Experiment[]): Promise<void> {
    const result = await runJob(this.#extension, 'Studying the corpus', 'translationese/runStudy', {
      path,
      experiments,
    });
    this.#shown = { path, name: basename(path), result };
    this.#panel.show();
  }

  /** Names what is wrong with the corpus first, and lets the user stop. */
  async inspectAndRun(path: string): Promise<void> {
    await workspace.textDocuments.find(({ uri, isDirty }) => isDirty && uri.fsPath === path)?.save();
    const inspection = { path, experiments: [] };
    const { warnings } = await runJob(this.#extension, 'Reading the corpus', 'translationese/runStudy', inspection);
    const choice =
      warnings.length === 0
        ? 'Run'
        : await window.showWarningMessage(
            'Before the study starts',
            { modal: true, detail: warnings.join('\n\n') },
            'Run',
            'Edit the Study',
          );
    if (choice === 'Run') await this.run(path);
    else if (choice) await reveal(Uri.file(path).toString());
  }

  async #act(action: StudyAction): Promise<unknown> {
    const shown = this.#shown;
    if (!shown) return;
    const { path, result } = shown;
    switch (action.type) {
      case 'concordance':
      case 'closeConcordance': {
        const query = action.type === 'concordance' ? { path, ...action.query } : undefined;
        const concordance =
          query && (await runJob(this.#extension, 'Finding the concordance', 'translationese/concordance', query));
        if (this.#shown?.result === result) this.#shown = { ...shown, concordance };
        return this.#panel.refresh();
      }
      case 'open':
        return action.range
          ? reveal(Uri.file(action.file).toString(), action.range)
          : commands.executeCommand('vscode.open', Uri.file(action.file), ViewColumn.Beside);
      case 'export':
        return this.#export(path, result);
      case 'runAgain':
        return this.inspectAndRun(path);
      case 'edit':
        return reveal(Uri.file(path).toString());
      case 'blindTest':
        return commands.executeCommand('translationese.blindTest', Uri.file(path));
    }
  }

  async #export(path: string, result: StudyResult): Promise<void> {
    const folder = await window.showSaveDialog({
      title: 'Export the Study to a Folder',
      saveLabel: 'Export',
      defaultUri: Uri.file(`${path.replace(/(\.study)?\.json$/, '')}-results`),
    });
    if (!folder) return;
    await runJob(this.#extension, 'Exporting', 'translationese/exportStudy', { result, folder: folder.fsPath });
    void window.showInformationMessage(`Exported to ${basename(folder.fsPath)}. Start with study.html.`);
  }
}
