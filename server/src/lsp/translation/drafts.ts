import type { Analyser } from '../../analysis/analyser.ts';
import { partsOf, written } from '../../formats/drafting/slot.ts';
import { preparingEdits } from '../../formats/drafting/slots.ts';
import { mean } from '../../learning/statistics.ts';
import type { Range } from '../../protocol/requests.ts';
import type { NoDrafts, UnitDrafts } from '../../protocol/translation.ts';
import { reasonOf } from '../../storage/files/failure.ts';
import { projectTranslator } from '../../storage/translator/projectTranslators.ts';
import { draftMessages, mostNativeFirst } from '../../translation/drafting.ts';
import { textEditsOf } from '../findings/codeActions.ts';
import type { Session } from '../session.ts';
import { languagesIn, slotAt } from './unit.ts';

const DRAFTS = 5;

const NO_UNIT: NoDrafts = {
  cause: 'no-unit',
  message:
    'Put the cursor in a unit of an XLIFF or PO file. Locked units, and those whose source is a key, take no draft.',
};

export async function draftsAt(session: Session, uri: string, range: Range): Promise<UnitDrafts | NoDrafts | null> {
  const { documents, workspace, analyser } = session;
  const wanted = await documents.answer(uri, (analysis) => {
    const slot = slotAt(analysis, range);
    return slot ? languagesIn(analysis, slot) : NO_UNIT;
  });
  if (!wanted || 'cause' in wanted) return wanted;
  try {
    const folder = await workspace.projectFolderOf(uri);
    const found = folder && (await projectTranslator(folder, wanted, workspace.trusted));
    if (!found) return noTranslator(wanted);
    // The text may have changed while the translator was loading.
    return await documents.answer(uri, (analysis) => {
      const { lines, format } = analysis;
      const slot = slotAt(analysis, range);
      if (!slot) return NO_UNIT;
      const { translator, languages } = found;
      const drafts = draftMessages(slot.messages, translator.translate, DRAFTS);
      const preparing = preparingEdits(lines.getText(), format, languages.target);
      return {
        version: lines.version,
        source: slot.messages.map((message) => written(partsOf(message))).join(' / '),
        replaces: !slot.isEmpty,
        drafts: mostNativeFirst(drafts, (prose) => translatedness(analyser, prose, languages.target)).map((draft) => ({
          text: draft.fillings.map((filling) => written(filling)).join(' / '),
          edits: textEditsOf(lines, [...preparing, ...slot.edits(draft.fillings)]),
          sentences: draft.explain(),
        })),
      };
    });
  } catch (error) {
    return { cause: 'failed', message: reasonOf(error) };
  }
}

function noTranslator({ from = 'SOURCE', to = 'TARGET' }): NoDrafts {
  const command = `translationese train-translator --from ${from} --to ${to} --parallel MEMORY --output ${from}-${to}.translator`;
  return {
    cause: 'no-translator',
    message: `There is no translator to draft with. In the project's folder, run: ${command}`,
  };
}

/** The same for every draft where the language has no detector. */
function translatedness(analyser: Analyser, prose: string, language: string): number {
  const { sentences } = analyser.open(prose, { format: 'text', language }).report();
  return sentences.length > 0 ? mean(sentences.map(({ probability }) => probability)) : 1;
}
