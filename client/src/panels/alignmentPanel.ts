import type { Extension } from '../context.ts';
import { pathOf, reveal, toProtocolRange } from '../navigation.ts';
import { UNCHECKED } from '../wording.ts';
import type { AlignmentAction, AlignmentState } from './alignmentMessages.ts';
import { followCursor } from './followCursor.ts';
import { Panel } from './panel.ts';

const NOT_BILINGUAL = 'Open a bilingual file, such as XLIFF, TMX or PO, to see which words translate which.';

export function addAlignmentPanel(extension: Extension): void {
  const { server, current } = extension;

  async function load(): Promise<AlignmentState> {
    const { document, status } = current;
    if (!document) return { whyNoAlignment: NOT_BILINGUAL };
    if (!status) return { whyNoAlignment: server.hasStopped ? 'The language server has stopped.' : 'Reading…' };
    if (status.unchecked) return { whyNoAlignment: UNCHECKED[status.unchecked] };
    const { uri } = status;
    const range = toProtocolRange(cursorIn(document));
    const alignment = await server.request('translationese/alignment', { uri, range });
    return alignment ? { uri, fileName: pathOf(uri), alignment } : { whyNoAlignment: NOT_BILINGUAL };
  }

  const act = ({ uri, range }: AlignmentAction) => reveal(uri, range);
  const panel = new Panel(extension, { name: 'alignment', title: 'Alignment', preserveFocus: true, load, act });

  const cursorIn = followCursor(extension, () => panel.refresh());
  extension.command('showAlignment', () => panel.show());
}
