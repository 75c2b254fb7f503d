import type { TranslationRequests } from '../../protocol/translation.ts';
import type { Session } from '../session.ts';
import { languagesIn } from './unit.ts';

type Plan = TranslationRequests['translationese/translatorPlan']['result'];

/** With no document, the plan is for the first folder of the workspace. */
export async function translatorPlan({ documents, workspace }: Session, document: string | undefined): Promise<Plan> {
  const uri = document ?? 'untitled:';
  return {
    folder: await workspace.projectFolderOf(uri),
    memories: (await workspace.settingsFor(uri)).memoryFiles.map(({ path }) => path),
    ...(await documents.answer(uri, languagesIn)),
  };
}
