import { existsSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import { applyEdits, modify, parse } from 'jsonc-parser';
import { Range, Uri, WorkspaceEdit, window, workspace } from 'vscode';
import { CONFIGURATION_FILE } from '../../../../server/src/protocol/requests.ts';
import { describeModel } from '../../../../server/src/protocol/studyWording.ts';
import type { Extension } from '../../context.ts';
import { runJob } from '../../jobs.ts';
import { askFiles, askNewFile } from '../questions/files.ts';
import { askCorpus } from './corpusQuestions.ts';

const TITLE = 'Train Model from Corpus';

export async function trainModel(extension: Extension): Promise<void> {
  const answers = await askCorpus(extension, TITLE);
  if (!answers) return;
  const isBundled = (await extension.server.request('translationese/languages', {})).includes(answers.language);
  const treebanks = isBundled
    ? []
    : await askFiles('A Treebank of This Language, in CoNLL-U', ['conllu'], { many: true });
  const out = treebanks && (await askNewFile(`${TITLE}: Save the Model`, `${answers.language}.model`));
  if (!out) return;
  const study = { version: 1, ...answers, experiments: [] } as const;
  const summary = await runJob(extension, 'Training the model', 'translationese/trainModel', { study, treebanks, out });

  const detail = [describeModel(summary), ...summary.warnings].join('\n\n');
  if (!(await window.showInformationMessage('The model is saved', { modal: true, detail }, 'Use It…'))) return;
  const pattern = await window.showInputBox({
    title: `${TITLE}: Files to Use It For`,
    prompt: `A folder or a pattern, such as “contracts/**”. It goes into ${CONFIGURATION_FILE}.`,
    value: '**',
  });
  if (pattern?.trim()) await useModel(out, pattern.trim());
}

/** Adds an override to the configuration, whose comments and layout stay as they are. */
async function useModel(path: string, pattern: string): Promise<void> {
  const holder = workspace.getWorkspaceFolder(Uri.file(path)) ?? workspace.workspaceFolders?.[0];
  const folder = holder?.uri ?? Uri.file(dirname(path));
  const uri = Uri.joinPath(folder, CONFIGURATION_FILE);
  if (!existsSync(uri.fsPath)) await workspace.fs.writeFile(uri, Buffer.from('{\n  "version": 1\n}\n'));
  const document = await workspace.openTextDocument(uri);
  const text = document.getText();
  const override = { files: [pattern], model: relative(folder.fsPath, path).replaceAll(sep, '/') };
  const overrides = parse(text)?.overrides ?? [];
  if (JSON.stringify(overrides.at(-1)) !== JSON.stringify(override)) {
    const edits = modify(text, ['overrides', -1], override, { formattingOptions: { insertSpaces: true, tabSize: 2 } });
    const edit = new WorkspaceEdit();
    edit.replace(uri, new Range(0, 0, document.lineCount, 0), applyEdits(text, edits));
    await workspace.applyEdit(edit);
    await document.save();
  }
  await window.showTextDocument(document);
}
