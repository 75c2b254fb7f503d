import type { CancellationToken, WorkDoneProgressReporter } from 'vscode-languageserver';
import { formatOf } from '../../formats/formats.ts';
import type { FileFindings } from '../../protocol/requests.ts';
import type { CheckedFile } from '../../storage/checking/checkFile.ts';
import { checkInWorkers } from '../../storage/checking/checkFiles.ts';
import { projectDocumentsIn } from '../../storage/files/findFiles.ts';
import { signalOf } from '../cancelling.ts';
import type { Session } from '../session.ts';
import { pathOf, uriOf } from '../workspace/uris.ts';
import { MAX_FINDINGS } from '../workspace/workspace.ts';
import { findingsOf } from './answers.ts';

export async function workspaceFindings(
  session: Session,
  token: CancellationToken,
  progress: WorkDoneProgressReporter,
): Promise<FileFindings[]> {
  const { documents, editor } = session;
  const signal = signalOf(token);
  progress.begin('Checking the workspace', 0);
  try {
    const files = await closedFiles(session);
    const onProgress = (done: number) =>
      progress.report(Math.floor((100 * done) / files.length), `${done} of ${files.length} files`);
    const checked = await checkInWorkers(files, { signal, onProgress });
    for (const { path, message } of checked.flatMap(({ faults }) => faults)) editor.warnOnce(`${path}: ${message}`);
    const open = await Promise.all(
      documents.all.map(({ lines }) =>
        documents.answer(lines.uri, (analysis) => findingsOf(analysis, analysis.result)),
      ),
    );
    const openPaths = new Set(documents.all.map(({ lines }) => pathOf(lines.uri)));
    const caps = new Map(files.map(({ file, defaults }) => [file, defaults.maxFindings]));
    const closed = checked
      .filter(({ path, excluded }) => !excluded && !openPaths.has(path))
      .map((file) => fileFindings(file, caps.get(file.path)));
    return [...open.filter((file) => file !== null), ...closed].sort((a, b) => (a.uri < b.uri ? -1 : 1));
  } finally {
    progress.done();
  }
}

async function closedFiles({ workspace, documents }: Session) {
  const paths = new Set(workspace.folders.flatMap((folder) => projectDocumentsIn(folder, workspace).documents));
  for (const { lines } of documents.all) paths.delete(pathOf(lines.uri) ?? '');
  // The editor cannot show a place in a Word file.
  const editable = [...paths].filter((path) => formatOf(path) !== 'docx');
  const files = await Promise.all(
    editable.map(async (file) => ({ ...(await workspace.placementOf(uriOf(file))), file, isFound: true })),
  );
  return files.filter(({ defaults }) => defaults.enable !== false);
}

function fileFindings({ path, format, faults, findings, ...result }: CheckedFile, most = MAX_FINDINGS): FileFindings {
  const located = findings.slice(0, most).map(({ start, end, fixes, line, source, target, ...finding }) => finding);
  return { ...result, uri: uriOf(path), findings: located, capped: findings.length - located.length };
}
