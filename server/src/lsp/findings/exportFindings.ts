import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { CancellationToken } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Requests } from '../../protocol/requests.ts';
import type { FileToCheck } from '../../storage/checking/checkFile.ts';
import { checkInWorkers } from '../../storage/checking/checkFiles.ts';
import { writeAtomically } from '../../storage/files/atomicWrite.ts';
import { refuseToOverwrite } from '../../storage/files/outputFile.ts';
import { csvReport } from '../../storage/reports/csv.ts';
import { htmlReport } from '../../storage/reports/html.ts';
import { reportOf } from '../../storage/reports/report.ts';
import { signalOf } from '../cancelling.ts';
import type { Session } from '../session.ts';

type Export = Requests['translationese/exportFindings'];

const WRITERS = { html: htmlReport, csv: csvReport };

export async function exportFindings(
  session: Session,
  { uris, format, output }: Export['params'],
  token: CancellationToken,
): Promise<Export['result']> {
  const files = await Promise.all(uris.map((uri) => fileToCheck(session, uri)));
  refuseToOverwrite(
    output,
    files.map(({ file }) => file),
  );
  const checked = await checkInWorkers(files, { signal: signalOf(token) });
  // The report goes to other people, who need not see where the files lie on this computer.
  const report = reportOf(checked, files[0]?.folder ?? dirname(files[0]?.file ?? output));
  writeAtomically(output, WRITERS[format](report));
  return {
    findings: report.files.reduce((sum, { findings }) => sum + findings.length, 0),
    problems: report.complaints.length,
  };
}

async function fileToCheck({ workspace, documents }: Session, uri: string): Promise<FileToCheck> {
  const placement = await workspace.placementOf(uri);
  const document = await documents.answer(uri, ({ lines, format }) => ({ text: lines.getText(), format }));
  const file = placement.file ?? join(placement.folder ?? homedir(), URI.parse(uri).path);
  return { ...placement, file, document: document ?? undefined, suggests: 'fixes' };
}
