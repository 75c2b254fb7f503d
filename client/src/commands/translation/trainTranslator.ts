import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { window } from 'vscode';
import { DICTIONARY_TEXTS } from '../../../../server/src/protocol/alignment.ts';
import { BILINGUAL, MONOLINGUAL } from '../../../../server/src/protocol/fileTypes.ts';
import {
  type EngineName,
  type TrainingOrder,
  translatorFileName,
} from '../../../../server/src/protocol/translation.ts';
import type { Extension } from '../../context.ts';
import { runJob } from '../../jobs.ts';
import { joinFacts, withoutLinks } from '../../wording.ts';
import { askFiles } from '../questions/files.ts';
import { askLanguagePair } from '../questions/languages.ts';

const ENGINES: readonly { engine: EngineName; label: string; detail: string }[] = [
  {
    engine: 'phrase',
    label: 'Phrase-based',
    detail: 'Learns from translation memories, in any language. The usual choice.',
  },
  {
    engine: 'paco',
    label: 'PaCo-MT',
    detail: 'Learns trees and editable rules from memories in Dutch, English and French.',
  },
  {
    engine: 'metis',
    label: 'METIS-II',
    detail: 'Needs no memory: only a dictionary, and text in the target language.',
  },
];

export function addTrainTranslator(extension: Extension): void {
  extension.command('trainTranslator', () => train(extension));
}

async function train(extension: Extension): Promise<void> {
  const { server, current } = extension;
  const plan = await server.request('translationese/translatorPlan', { uri: current.uri });
  if (!plan.folder)
    return void window.showInformationMessage('Open a folder first: a translator is kept in its project.');
  const picked = await window.showQuickPick(ENGINES, { title: 'Train Translator: Engine' });
  const material = picked && (await askMaterial(picked.engine, plan.memories));
  const languages = material && (await askLanguagePair('Train Translator: Languages', plan.from, plan.to));
  if (!languages) return;
  const [from, to] = languages.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  const out = join(plan.folder, translatorFileName(from, to));
  if (existsSync(out) && !(await window.showWarningMessage(`Replace ${basename(out)}?`, { modal: true }, 'Replace')))
    return;
  const order = { ...material, engine: picked.engine, from, to, out };
  const { summary, notes } = await runJob(
    extension,
    'Training the translator',
    'translationese/trainTranslator',
    order,
  );
  const advice = `Saved as ${basename(out)}. Quick Fix in an empty unit now offers drafts.`;
  void window.showInformationMessage(withoutLinks(joinFacts(`${summary[0]} ${advice}`, ...notes)));
}

async function askMaterial(
  engine: EngineName,
  memories: readonly string[],
): Promise<Partial<TrainingOrder> | undefined> {
  if (engine !== 'metis') {
    const parallel =
      memories.length > 0 ? memories : await askFiles('Train Translator: Memories', BILINGUAL, { many: true });
    return parallel && { parallel };
  }
  const [dictionary] = (await askFiles('Train Translator: Dictionary', [...DICTIONARY_TEXTS, 'index'])) ?? [];
  if (!dictionary) return undefined;
  const targetCorpus = await askFiles('Train Translator: Text in the Target Language', MONOLINGUAL, { many: true });
  return targetCorpus && { dictionary, targetCorpus };
}
