import { basename } from 'node:path';
import { env, Uri, window } from 'vscode';
import { BILINGUAL, MONOLINGUAL } from '../../../server/src/protocol/fileTypes.ts';
import { counted } from '../../../server/src/protocol/wording.ts';
import type { Extension } from '../context.ts';
import { runJob } from '../jobs.ts';
import { UNCHECKED, withoutLinks } from '../wording.ts';
import { askFiles, askNewFile, withEnding } from './questions/files.ts';

const TITLE = 'Export Findings';
const FORMATS = [
  { label: 'Web page', description: 'HTML, to read or print', format: 'html' },
  { label: 'Spreadsheet', description: 'CSV, a row for each finding', format: 'csv' },
] as const;

export function addExportFindings(extension: Extension): void {
  // The Explorer gives a Word file, which the editor cannot open as text.
  extension.command('exportFindings', async (given?: Uri) => {
    const { document, status } = extension.current;
    if (!given && status?.unchecked) return void window.showInformationMessage(UNCHECKED[status.unchecked]);
    const uri = given ?? document?.uri;
    const uris = uri ? [uri] : (await askFiles(TITLE, [...BILINGUAL, ...MONOLINGUAL], { many: true }))?.map(Uri.file);
    if (uris) await exportFindings(extension, uris);
  });
}

export async function exportFindings(extension: Extension, uris: readonly Uri[]): Promise<void> {
  const picked = await window.showQuickPick(FORMATS, { title: `${TITLE}: Format` });
  if (!picked) return;
  const { label, format } = picked;
  const ending = `findings.${format}`;
  const proposal =
    uris.length === 1 && uris[0].scheme === 'file' ? withEnding(uris[0].fsPath, ending) : `all.${ending}`;
  const output = await askNewFile(`${TITLE}: Save`, proposal, { [label]: [format] });
  if (!output) return;
  const params = { uris: uris.map(String), format, output };
  const { findings, problems } = await runJob(
    extension,
    'Exporting the findings',
    'translationese/exportFindings',
    params,
  );
  const written = `${basename(output)} holds ${counted(findings, 'finding')}`;
  const [show, message] =
    problems === 0
      ? [window.showInformationMessage, `${written}.`]
      : [
          window.showWarningMessage,
          `${written}, and names ${counted(problems, 'problem')} that kept text from being checked.`,
        ];
  // A file on a remote machine is out of reach of this one's programs.
  const buttons = env.remoteName ? [] : ['Open'];
  void show(withoutLinks(message), ...buttons).then((button) => button && void env.openExternal(Uri.file(output)));
}
