import { DecorationRangeBehavior, OverviewRulerLane, type TextEditor, ThemeColor, window } from 'vscode';
import { percent } from '../../../server/src/protocol/wording.ts';
import type { Extension } from '../context.ts';
import { toEditorRange, toProtocolRange } from '../ranges.ts';

/** Sentences between 0.4 and 0.6 lean neither way, and stay unshaded. */
const SHADES = [
  { colour: 'veryOriginalSentence', holds: (probability: number) => probability <= 0.2 },
  { colour: 'originalSentence', holds: (probability: number) => probability > 0.2 && probability <= 0.4 },
  { colour: 'translatedSentence', holds: (probability: number) => probability >= 0.6 && probability < 0.8 },
  { colour: 'veryTranslatedSentence', holds: (probability: number) => probability >= 0.8, inRuler: true },
];

const SCROLL_PAUSE_MS = 150;

export function addShading(extension: Extension): void {
  const { server } = extension;
  const shades = SHADES.map(({ colour, holds, inRuler }) => ({
    holds,
    decoration: window.createTextEditorDecorationType({
      backgroundColor: new ThemeColor(`translationese.${colour}`),
      overviewRulerColor: inRuler ? new ThemeColor(`translationese.${colour}`) : undefined,
      overviewRulerLane: OverviewRulerLane.Left,
      rangeBehavior: DecorationRangeBehavior.ClosedClosed,
    }),
  }));
  let isOn = false;
  /** A long file is shaded only around what is in view, so its shading follows the scrolling. */
  const partlyShaded = new WeakSet<TextEditor>();
  let scrolling: ReturnType<typeof setTimeout> | undefined;

  async function shade(editor: TextEditor): Promise<void> {
    const { document, visibleRanges } = editor;
    const near = visibleRanges[0] && toProtocolRange(visibleRanges[0]).start;
    const scores =
      isOn && server.statusOf(document)
        ? await server.request('translationese/sentenceScores', { uri: document.uri.toString(), near })
        : null;
    // The edit that outdated these scores brings new ones.
    if (isOn && scores && scores.version !== document.version) return;
    if (scores?.partial) partlyShaded.add(editor);
    else partlyShaded.delete(editor);
    const sentences = isOn && scores ? scores.sentences : [];
    for (const { holds, decoration } of shades) {
      const shaded = sentences.filter(({ probability }) => holds(probability));
      editor.setDecorations(
        decoration,
        shaded.map(({ range, probability }) => ({
          range: toEditorRange(range),
          hoverMessage: `This sentence, taken alone: ${percent(probability)} likely translated.`,
        })),
      );
    }
  }

  const editorsOf = (uri: string) => window.visibleTextEditors.filter(({ document }) => `${document.uri}` === uri);
  extension.command('toggleShading', () => {
    isOn = !isOn;
    return Promise.all(window.visibleTextEditors.map(shade));
  });
  extension.own(
    ...shades.map(({ decoration }) => decoration),
    server.onDidSettle((uri) => isOn && editorsOf(uri).map(shade)),
    window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
      if (!partlyShaded.has(textEditor)) return;
      clearTimeout(scrolling);
      scrolling = setTimeout(() => shade(textEditor), SCROLL_PAUSE_MS);
    }),
    window.onDidChangeVisibleTextEditors((editors) => isOn && editors.map(shade)),
  );
}
