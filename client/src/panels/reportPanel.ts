import { commands } from 'vscode';
import { explainCue } from '../commands/explainCue.ts';
import type { Extension } from '../context.ts';
import { pathOf, reveal } from '../navigation.ts';
import { UNCHECKED } from '../wording.ts';
import { Panel } from './panel.ts';
import type { ReportAction, ReportState } from './reportMessages.ts';

export function addReportPanel(extension: Extension): void {
  const panel = new Panel(extension, {
    name: 'report',
    title: 'Translationese Report',
    load: () => load(extension),
    act,
  });
  extension.command('showReport', () => panel.show());
  extension.own(extension.current.onDidSettle(() => panel.refresh()));
}

async function load({ server, current: { document, status } }: Extension): Promise<ReportState> {
  const configurationErrors = status?.configurationErrors ?? [];
  const none = (whyNoReport: string) => ({ whyNoReport, configurationErrors });
  if (!document) return none('Open a text, Markdown or translation file to see its report.');
  if (status?.unchecked) return none(UNCHECKED[status.unchecked]);
  const report = status && (await server.request('translationese/report', { uri: status.uri }));
  if (!report) return none('Checking…');
  return { fileName: pathOf(report.uri), report, configurationErrors };
}

function act(action: ReportAction): unknown {
  switch (action.type) {
    case 'reveal':
      return reveal(action.uri, action.range);
    case 'explainCue':
      return explainCue(action.cue);
    case 'setLanguage':
      return commands.executeCommand('translationese.setLanguage');
    case 'toggleShading':
      return commands.executeCommand('translationese.toggleShading');
  }
}
