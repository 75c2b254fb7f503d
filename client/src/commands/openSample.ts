import { commands, ViewColumn, window, workspace } from 'vscode';
import type { Extension } from '../context.ts';

const SAMPLES = [
  { label: 'English', description: 'translated literally from Italian', file: 'translated.en.txt' },
  { label: 'Italian', description: 'translated literally from English', file: 'translated.it.txt' },
  { label: 'English XLIFF', description: 'with its French source', file: 'translated.en.xlf' },
  { label: 'Italian XLIFF', description: 'with its English source', file: 'translated.it.xlf' },
  { label: 'Native English', description: 'for comparison', file: 'native.en.txt' },
  { label: 'Native Italian', description: 'for comparison', file: 'native.it.txt' },
];

export function addOpenSample(extension: Extension): void {
  extension.command('openSample', async (file?: string) => {
    const sample = file
      ? SAMPLES.find((candidate) => candidate.file === file)
      : await window.showQuickPick(SAMPLES, { title: 'Open a Sample' });
    if (!sample) return;
    // An untitled copy, so that trying a fix leaves the sample as it was.
    const document = await workspace.openTextDocument({
      language: sample.file.endsWith('.xlf') ? 'xliff' : 'plaintext',
      content: await workspace.decode(await workspace.fs.readFile(extension.file('media', 'samples', sample.file)), {
        encoding: 'utf8',
      }),
    });
    await window.showTextDocument(document, file ? ViewColumn.Beside : ViewColumn.Active);
  });

  extension.command('getStarted', async () => {
    const open = () =>
      commands.executeCommand('workbench.action.openWalkthrough', `${extension.context.extension.id}#start`);
    // The editor lists extensions' walkthroughs only after the first is asked for, and meanwhile shows its own.
    await open();
    await open();
  });
}
