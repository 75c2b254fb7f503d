import { commands, type Diagnostic } from 'vscode';
import { CUES, type CueName } from '../../../server/src/protocol/findings.ts';
import type { Extension } from '../context.ts';
import { commandLink } from '../navigation.ts';

export function addExplainCue(extension: Extension): void {
  extension.command('explainCue', (subject?: { cue?: CueName }) =>
    commands.executeCommand(
      'markdown.showPreviewToSide',
      extension.file('docs', 'cues.md').with({ fragment: subject?.cue ?? '' }),
    ),
  );
}

export const explainCue = (cue: CueName) => commands.executeCommand('translationese.explainCue', { cue });

/** The server links a cue to the guide's Markdown source; here it opens rendered, at the cue's section. */
export function linkToCuePreview(diagnostic: Diagnostic): Diagnostic {
  const { code } = diagnostic;
  if (typeof code === 'object' && code.value in CUES) {
    diagnostic.code = { value: code.value, target: commandLink('translationese.explainCue', { cue: code.value }) };
  }
  return diagnostic;
}
