import { commands, type Diagnostic, Uri } from 'vscode';
import { CUES, type CueName } from '../../../server/src/protocol/findings.ts';
import type { Extension } from '../context.ts';

export function addManual(extension: Extension): void {
  const show = (page: string, fragment = '') =>
    commands.executeCommand('markdown.showPreviewToSide', extension.file('docs', page).with({ fragment }));
  extension.command('openManual', () => show('editor.md'));
  extension.command('explainCue', (subject?: { cue?: CueName }) => show('cues.md', subject?.cue));
}

export const explainCue = (cue: CueName) => commands.executeCommand('translationese.explainCue', { cue });

/** The server links a cue to the guide's Markdown source; here it opens rendered, at the cue's section. */
export function linkToCuePreview(diagnostic: Diagnostic): Diagnostic {
  const { code } = diagnostic;
  if (typeof code === 'object' && code.value in CUES) {
    const query = encodeURIComponent(JSON.stringify([{ cue: code.value }]));
    diagnostic.code = {
      value: code.value,
      target: Uri.from({ scheme: 'command', path: 'translationese.explainCue', query }),
    };
  }
  return diagnostic;
}
