import { type Uri, window } from 'vscode';
import type { Extension } from '../../context.ts';
import { BlindTestPanel } from '../../panels/blindTestPanel.ts';
import { StudyPanel } from '../../panels/studyPanel.ts';
import { designStudy } from './analyseCorpus.ts';
import { askStudyFile } from './corpusQuestions.ts';
import { trainModel } from './trainModel.ts';

export function addStudyCommands(extension: Extension): void {
  const results = new StudyPanel(extension);
  const blindTest = new BlindTestPanel(extension, results);

  extension.command('analyseCorpus', async () => {
    const path = await designStudy(extension);
    if (path) await results.inspectAndRun(path);
  });
  extension.command('runStudy', async (uri?: Uri) => {
    const path = await askStudyFile('Run Study', uri);
    if (path) await results.inspectAndRun(path);
  });
  extension.command('blindTest', async (uri?: Uri) => {
    const title = 'Blind Test';
    const path = await askStudyFile(title, uri);
    const prompt = "The reader's name. One who has begun goes on from there.";
    const name = path && (await window.showInputBox({ title, prompt }))?.trim();
    const kind =
      name &&
      (await window.showQuickPick(['A translator', 'Not a translator'], { title, placeHolder: 'The reader is…' }));
    if (path && name && kind) await blindTest.start(path, name, kind === 'A translator');
  });
  extension.command('trainModel', () => trainModel(extension));
}
