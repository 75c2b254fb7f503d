import type { Extension } from '../context.ts';
import { pathOf, reveal } from '../navigation.ts';
import { toProtocolRange } from '../ranges.ts';
import type { AlignmentAction, AlignmentState } from './alignmentMessages.ts';
import { followCursor } from './followCursor.ts';
import { Panel } from './panel.ts';

const NOT_BILINGUAL = 'Open a bilingual file, such as XLIFF, TMX or PO, to see which words translate which.';

export function addAlignmentPanel(extension: Extension): void {
  const { server, current } = extension;

  async function load(): Promise<AlignmentState> {
    const { document, whyUnchecked } = current;
    if (!document) return { whyNoAlignment: NOT_BILINGUAL };
    if (whyUnchecked) return { whyNoAlignment: whyUnchecked };
    const uri = document.uri.toString();
    const range = toProtocolRange(cursorIn(document));
    const alignment = await server.request('translationese/alignment', { uri, range });
    return alignment ? { uri, fileName: pathOf(uri), alignment } : { whyNoAlignment: NOT_BILINGUAL };
  }

  const act = ({ uri, range }: AlignmentAction) => reveal(uri, range);
  const panel = new Panel(extension, { name: 'alignment', title: 'Alignment', preserveFocus: true, load, act });

  const cursorIn = followCursor(extension, () => panel.refresh());
  extension.command('showAlignment', () => panel.show());
}
