import { commands, type TextDocument, window } from 'vscode';
import type { NoDrafts, UnitDrafts } from '../../../../server/src/protocol/translation.ts';
import type { Extension } from '../../context.ts';
import { selectionIn } from '../../navigation.ts';
import { Panel } from '../../panels/panel.ts';
import { toProtocolRange } from '../../ranges.ts';
import { withoutIcons, withoutLinks } from '../../wording.ts';
import { applyEdits } from '../applyEdits.ts';

interface Offer extends UnitDrafts {
  readonly document: TextDocument;
}

export function addDraftCommands(extension: Extension): void {
  let explained: Offer | undefined;
  const panel = new Panel<UnitDrafts | undefined, number>(extension, {
    name: 'draft',
    title: 'Drafts',
    load: () => explained && { ...explained, document: undefined },
    act: (rank) => explained && applyEdits(explained.document, explained.version, explained.drafts[rank].edits),
  });

  extension.documentCommand('explainDraft', async (document) => {
    const offer = await offerFor(extension, document);
    if (!offer) return;
    explained = offer;
    panel.show();
  });

  extension.documentCommand('draftTranslation', async (document) => {
    const offer = await offerFor(extension, document);
    if (!offer) return;
    const picked = await window.showQuickPick(
      offer.drafts.map((draft) => ({ label: withoutIcons(draft.text), draft })),
      {
        title: offer.replaces ? 'Replace the Translation with a Draft' : 'Draft a Translation',
        placeHolder: offer.source,
      },
    );
    if (picked) await applyEdits(document, offer.version, picked.draft.edits);
  });
}

/** Where there is none, tells the user why. */
async function offerFor({ server }: Extension, document: TextDocument): Promise<Offer | undefined> {
  const selection = selectionIn(document);
  const params = selection && { uri: document.uri.toString(), range: toProtocolRange(selection) };
  const found = params && (await server.request('translationese/drafts', params));
  if (found && !('cause' in found)) return { ...found, document };
  void sayWhyNot(found ?? { cause: 'no-unit', message: 'This file is not checked, or is not in sight.' });
  return undefined;
}

async function sayWhyNot({ cause, message }: NoDrafts): Promise<void> {
  if (cause === 'failed') return void window.showErrorMessage(withoutLinks(message));
  if (cause === 'no-unit') return void window.showInformationMessage(message);
  const advice = 'This project has no translator for these languages. One can be trained on your translation memories.';
  if (await window.showInformationMessage(advice, 'Train Translator')) {
    await commands.executeCommand('translationese.trainTranslator');
  }
}
