import { commands, EventEmitter, Uri, window, workspace } from 'vscode';
import {
  CONFIGURATION_FILE,
  type FileFindings,
  IGNORE_FILE,
  type Range,
  SOURCE,
} from '../../../server/src/protocol/requests.ts';
import { counted } from '../../../server/src/protocol/wording.ts';
import { exportFindings } from '../commands/exportFindings.ts';
import type { Extension } from '../context.ts';
import { pathOf, reveal } from '../navigation.ts';
import { UNCHECKED, verdictTitle } from '../wording.ts';
import { type FindingsNode, findingNodes, type Level } from './findingNodes.ts';
import { WorkspaceFindings } from './workspaceFindings.ts';

export function addFindingsView(extension: Extension): void {
  const { server, current } = extension;
  const everywhere = new WorkspaceFindings(server);
  let scope: 'file' | 'workspace' = 'file';
  let topLevel: Level = 'cue';
  let openFile: FileFindings | null = null;
  let scanIsDue = false;
  let roots: FindingsNode[] = [];

  const changed = new EventEmitter<void>();
  const view = window.createTreeView<FindingsNode>('translationese.findings', {
    showCollapseAll: true,
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getChildren: (node) => (node ? node.children?.() : roots),
      getTreeItem: (node) => node,
    },
  });
  // The same as the side bar's, so that the heading is this one word and leaves room for the buttons.
  view.title = 'Translationese';

  function draw(): void {
    if (scope === 'file') {
      const { status } = current;
      roots = findingNodes(openFile ? [openFile] : [], ['cue']);
      view.message = status?.unchecked ? UNCHECKED[status.unchecked] : openFile ? fileSummary(openFile) : undefined;
    } else {
      roots = findingNodes(everywhere.files, topLevel === 'cue' ? ['cue', 'file'] : ['file', 'cue']);
      view.message = workspaceSummary(everywhere);
    }
    extension.setWhen('findings.scope', scope);
    extension.setWhen('findings.topLevel', topLevel);
    changed.fire();
  }

  /** A hidden view costs nothing: it catches up when it is shown. */
  async function refresh(): Promise<void> {
    if (!view.visible) return;
    if (scope === 'file') {
      const { uri, status } = current;
      const file = uri && status ? await server.request('translationese/findings', { uri }) : null;
      if (uri === current.uri) openFile = file;
      draw();
    } else if (scanIsDue) {
      scanIsDue = false;
      await everywhere.scan();
    }
  }

  function rescan(): Promise<void> {
    scanIsDue = true;
    return refresh();
  }

  extension.command('checkWorkspace', async () => {
    await commands.executeCommand('translationese.findings.focus');
    scope = 'workspace';
    scanIsDue = false;
    await everywhere.scan();
  });
  extension.command('findings.rescan', rescan);
  extension.command('findings.export', () =>
    exportFindings(
      extension,
      everywhere.files.map(({ uri }) => Uri.parse(uri)),
    ),
  );
  extension.command('findings.showOpenFile', () => {
    scope = 'file';
    everywhere.cancel();
    return refresh();
  });
  for (const [name, level] of [
    ['groupByCue', 'cue'],
    ['groupByFile', 'file'],
  ] as const) {
    extension.command(`findings.${name}`, () => {
      topLevel = level;
      draw();
    });
  }
  addRowCommands(extension);

  const projectFiles = workspace.createFileSystemWatcher(`**/{${CONFIGURATION_FILE},${IGNORE_FILE}}`);
  extension.own(
    view,
    projectFiles,
    view.onDidChangeVisibility(refresh),
    current.onDidSettle(refresh),
    everywhere.onDidChange(draw),
    server.onDidSettle((uri) => scope === 'workspace' && (view.visible ? everywhere.update(uri) : rescan())),
    projectFiles.onDidCreate(rescan),
    projectFiles.onDidChange(rescan),
    projectFiles.onDidDelete(rescan),
    workspace.onDidCreateFiles(rescan),
    workspace.onDidRenameFiles(rescan),
    workspace.onDidDeleteFiles(rescan),
    workspace.onDidChangeWorkspaceFolders(rescan),
    workspace.onDidChangeConfiguration((event) => event.affectsConfiguration(SOURCE) && rescan()),
  );
  draw();
}

function addRowCommands(extension: Extension): void {
  const { server } = extension;
  const rowCommand = (name: string, run: (row: Required<FindingsNode>) => unknown) =>
    extension.command(`findings.${name}`, async (row: Required<FindingsNode>) => {
      // The server acts on open documents.
      await workspace.openTextDocument(Uri.parse(row.uri));
      await run(row);
    });
  rowCommand('ignore', ({ uri, finding }) =>
    server.execute('translationese.ignoreFinding', { uri, range: finding.range }),
  );
  rowCommand('ignorePhrase', ({ uri, finding }) =>
    server.execute('translationese.ignorePhrase', { uri, phrase: finding.phrase }),
  );
  rowCommand('disableCue', ({ uri, cue }) => server.execute('translationese.disableCue', { uri, cue }));
  extension.command('findings.open', (uri: string, range?: Range) => reveal(uri, range, { preserveFocus: true }));
}

function fileSummary({ uri, verdict, findings, capped }: FileFindings): string {
  if (!verdict) return `${pathOf(uri)} is not checked.`;
  return `${counted(findings.length + capped, 'finding')} in ${pathOf(uri)} · ${verdictTitle(verdict)}`;
}

function workspaceSummary({ state, files }: WorkspaceFindings): string {
  if (state === 'scanning') return 'Checking the workspace…';
  if (state === 'stopped') return 'The check was stopped before it finished.';
  const findings = files.reduce((sum, file) => sum + file.findings.length + file.capped, 0);
  return `${counted(findings, 'finding')} in the workspace’s ${counted(files.length, 'file')}`;
}
