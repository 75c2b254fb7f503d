import { commands } from 'vscode';
import type { CueName } from '../../../server/src/protocol/findings.ts';
import type { LocatedReport } from '../../../server/src/protocol/report.ts';
import type { Range } from '../../../server/src/protocol/requests.ts';
import { explainCue } from '../commands/manual.ts';
import type { Extension } from '../context.ts';
import { pathOf, reveal } from '../navigation.ts';
import { Panel } from './panel.ts';
import type { ReportAction, ReportState } from './reportMessages.ts';

export function addReportPanel(extension: Extension): void {
  const { server, current } = extension;
  let report: LocatedReport | null = null;

  async function load(): Promise<ReportState> {
    const { document, status } = current;
    const configurationErrors = status?.configurationErrors ?? [];
    const none = (whyNoReport: string) => ({ whyNoReport, configurationErrors });
    if (!document) return none('Open a text, Markdown or translation file to see its report.');
    report = current.whyUnchecked ? null : await server.request('translationese/report', { uri: `${document.uri}` });
    if (!report) return none(current.whyUnchecked ?? 'Checking…');
    return { fileName: pathOf(report.uri), report, configurationErrors };
  }

  let revealed: { key: string; range: Range } | undefined;

  async function revealNext(uri: string, cue: CueName, phrase: string): Promise<void> {
    const key = [uri, cue, phrase].join();
    const from = revealed?.key === key ? revealed.range : undefined;
    const range = await server.request('translationese/adjacentFinding', {
      uri,
      from,
      way: 'next',
      of: { cue, phrase },
    });
    if (!range) return;
    revealed = { key, range };
    await reveal(uri, range);
  }

  function act(action: ReportAction): unknown {
    switch (action.type) {
      case 'reveal':
        return reveal(action.uri, action.range);
      case 'revealPhrase':
        return report && revealNext(report.uri, action.cue, action.phrase);
      case 'explainCue':
        return explainCue(action.cue);
      default:
        return commands.executeCommand(`translationese.${action.type}`);
    }
  }

  const panel = new Panel(extension, { name: 'report', title: 'Translationese Report', load, act });
  extension.command('showReport', () => panel.show());
  extension.own(current.onDidSettle(() => panel.refresh()));
}
