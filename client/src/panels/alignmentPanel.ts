import { Selection, type TextEditor, window } from 'vscode';
import type { Extension } from '../context.ts';
import { pathOf, reveal, toProtocolRange } from '../navigation.ts';
import { UNCHECKED } from '../wording.ts';
import type { AlignmentAction, AlignmentState } from './alignmentMessages.ts';
import { Panel } from './panel.ts';

/** A held arrow key moves the cursor faster than is worth drawing. */
const CURSOR_PAUSE_MS = 60;
const NOT_BILINGUAL = 'Open a bilingual file, such as XLIFF, TMX or PO, to see which words translate which.';

export function addAlignmentPanel(extension: Extension): void {
  const { server, current } = extension;
  // An editor that is out of sight has no selection to ask for.
  const selections = new WeakMap<object, Selection>();
  let pause: NodeJS.Timeout | undefined;

  async function load(): Promise<AlignmentState> {
    const { document, status } = current;
    if (!document) return { whyNoAlignment: NOT_BILINGUAL };
    if (!status) return { whyNoAlignment: server.hasStopped ? 'The language server has stopped.' : 'Reading…' };
    if (status.unchecked) return { whyNoAlignment: UNCHECKED[status.unchecked] };
    const { uri } = status;
    const range = toProtocolRange(selections.get(document) ?? new Selection(0, 0, 0, 0));
    const alignment = await server.request('translationese/alignment', { uri, range });
    return alignment ? { uri, fileName: pathOf(uri), alignment } : { whyNoAlignment: NOT_BILINGUAL };
  }

  const act = ({ uri, range }: AlignmentAction) => reveal(uri, range);
  const panel = new Panel(extension, { name: 'alignment', title: 'Alignment', preserveFocus: true, load, act });

  function follow(editor: TextEditor | undefined): void {
    if (!editor) return;
    selections.set(editor.document, editor.selection);
    clearTimeout(pause);
    pause = setTimeout(() => panel.refresh(), CURSOR_PAUSE_MS);
  }

  follow(window.activeTextEditor);
  extension.command('showAlignment', () => panel.show());
  extension.own(
    window.onDidChangeActiveTextEditor(follow),
    window.onDidChangeTextEditorSelection(({ textEditor }) => follow(textEditor)),
    current.onDidSettle(() => panel.refresh()),
  );
}
