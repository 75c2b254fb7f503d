import { commands } from 'vscode';
import type { LocatedReport } from '../../../server/src/protocol/requests.ts';
import { explainCue } from '../commands/explainCue.ts';
import type { Extension } from '../context.ts';
import { pathOf, reveal } from '../navigation.ts';
import { UNCHECKED } from '../wording.ts';
import { Panel } from './panel.ts';
import type { ReportAction, ReportState } from './reportMessages.ts';
import { summarise } from './reportSummary.ts';

export function addReportPanel(extension: Extension): void {
  const { server, current } = extension;
  let report: LocatedReport | null = null;

  async function load(): Promise<ReportState> {
    const { document, status } = current;
    const configurationErrors = status?.configurationErrors ?? [];
    const none = (whyNoReport: string) => ({ whyNoReport, configurationErrors });
    if (!document) return none('Open a text, Markdown or translation file to see its report.');
    if (status?.unchecked) return none(UNCHECKED[status.unchecked]);
    report = status ? await server.request('translationese/report', { uri: status.uri }) : null;
    if (!report) return none(server.hasStopped ? 'The language server has stopped.' : 'Checking…');
    return { fileName: pathOf(report.uri), report: summarise(report), configurationErrors };
  }

  function act(action: ReportAction): unknown {
    switch (action.type) {
      case 'reveal':
        return reveal(action.uri, action.range);
      case 'revealPhrase': {
        const found = report?.findings.filter(({ cue, phrase }) => cue === action.cue && phrase === action.phrase);
        return report && found?.length && reveal(report.uri, found[action.turn % found.length].range);
      }
      case 'explainCue':
        return explainCue(action.cue);
      case 'setLanguage':
        return commands.executeCommand('translationese.setLanguage');
      case 'toggleShading':
        return commands.executeCommand('translationese.toggleShading');
    }
  }

  const panel = new Panel(extension, { name: 'report', title: 'Translationese Report', load, act });
  extension.command('showReport', () => panel.show());
  extension.own(current.onDidSettle(() => panel.refresh()));
}
