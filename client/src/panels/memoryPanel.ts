import { commands, env, type Selection, window } from 'vscode';
import type { Extension } from '../context.ts';
import { selectionIn } from '../navigation.ts';
import { toProtocolRange } from '../ranges.ts';
import { followCursor } from './followCursor.ts';
import type { MemoryAction, MemoryState } from './memoryMessages.ts';
import { Panel } from './panel.ts';

/** The concordance, and the matches of the unit at the cursor. */
export function addMemoryPanel(extension: Extension): void {
  const { server, current } = extension;
  /** What was typed, or else the selection that was asked about, until the server has read its words. */
  let search: string | Selection = '';

  async function load(): Promise<MemoryState> {
    const { document, whyUnchecked } = current;
    if (!document) return { whyNothing: 'Open a text or a translation file to search its memories.' };
    if (whyUnchecked) return { whyNothing: whyUnchecked };
    const uri = document.uri.toString();
    const asked = search;
    const query = typeof asked === 'string' ? { phrase: asked } : { range: toProtocolRange(asked) };
    const [concordance, matches] = await Promise.all([
      server.request('translationese/memoryConcordance', { uri, ...query }),
      server.request('translationese/memoryMatches', { uri, range: toProtocolRange(cursorIn(document)) }),
    ]);
    if (!concordance?.memories || !matches)
      return { whyNothing: 'This file has no translation memory yet.', canAdd: true };
    if (search === asked) search = concordance.phrase;
    return { ...concordance, ...matches };
  }

  async function act(action: MemoryAction): Promise<void> {
    if (action === 'add') return commands.executeCommand('translationese.addMemory');
    if ('search' in action) {
      search = action.search;
      return panel.refresh();
    }
    await env.clipboard.writeText(action.copy);
    window.setStatusBarMessage('The translation is copied.', 3000);
  }

  const panel = new Panel(extension, { name: 'memory', title: 'Translation Memories', preserveFocus: true, load, act });
  const cursorIn = followCursor(extension, () => panel.refresh());
  extension.command('showMatches', () => panel.show());
  extension.documentCommand('searchMemories', (document) => {
    search = selectionIn(document) ?? '';
    panel.show();
  });
}
