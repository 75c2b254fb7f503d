import { Uri, window } from 'vscode';
import { DICTIONARY_UNITS, type DictionaryReport } from '../../../../server/src/protocol/alignment.ts';
import { BILINGUAL, MONOLINGUAL } from '../../../../server/src/protocol/fileTypes.ts';
import { counted } from '../../../../server/src/protocol/wording.ts';
import type { Extension } from '../../context.ts';
import { runJob } from '../../jobs.ts';
import { Panel } from '../../panels/panel.ts';
import { withoutLinks } from '../../wording.ts';
import { askFiles, askNewFile, withEnding } from '../questions/files.ts';
import { askLanguages } from '../questions/languages.ts';
import { askDictionary, askWord } from './questions.ts';

/** Gives what to show in the dictionary panel, if anything. */
type Command = (extension: Extension) => Promise<DictionaryReport | undefined>;

export function addDictionaryCommands(extension: Extension): void {
  let report: DictionaryReport | undefined;
  const panel = new Panel(extension, { name: 'dictionary', title: 'Dictionary', load: () => report, act() {} });
  const commands = { buildDictionary, lookUpWord, describeDictionary, compareDictionaries, alignDocuments };
  for (const [name, command] of Object.entries<Command>(commands)) {
    extension.command(name, async () => {
      const result = await command(extension);
      if (!result) return;
      report = result;
      panel.show();
    });
  }
}

const buildDictionary: Command = async (extension) => {
  const paths = await askFiles('Build a Dictionary (1/4): Bilingual Files', BILINGUAL, { many: true });
  const named = paths && (await askLanguages('Build a Dictionary (2/4): Languages'));
  if (!named) return;
  const units = Object.entries(DICTIONARY_UNITS).map(([unit, label]) => ({ label, description: unit }));
  const picked = await window.showQuickPick(units, { title: 'Build a Dictionary (3/4): What Counts as a Word' });
  const output = picked && (await askNewFile('Build a Dictionary (4/4): Save', withEnding(paths[0], 'dictionary')));
  if (!output) return;
  const params = { ...named, paths, unit: picked.description as keyof typeof DICTIONARY_UNITS, output };
  return runJob(extension, 'Building the dictionary', 'translationese/buildDictionary', params);
};

const lookUpWord: Command = async (extension) => {
  const word = await askWord('Look Up a Word (1/2)');
  const dictionary = word && (await askDictionary(extension, 'Look Up a Word (2/2): Dictionary'));
  if (dictionary) return runJob(extension, 'Looking up', 'translationese/lookUp', { dictionary, word });
};

const describeDictionary: Command = async (extension) => {
  const dictionary = await askDictionary(extension, 'Describe a Dictionary');
  if (dictionary) return runJob(extension, 'Describing', 'translationese/describeDictionary', { dictionary });
};

const compareDictionaries: Command = async (extension) => {
  const first = await askDictionary(extension, 'Compare Dictionaries (1/3): First');
  const second = first && (await askDictionary(extension, 'Compare Dictionaries (2/3): Second', first));
  if (!second) return;
  const word = await window.showInputBox({
    title: 'Compare Dictionaries (3/3): Word',
    prompt: 'One word to set side by side, or nothing to compare all the entries.',
  });
  if (word === undefined) return;
  return runJob(extension, 'Comparing', 'translationese/compareDictionaries', { first, second, word: word.trim() });
};

const alignDocuments: Command = async (extension) => {
  const [source] = (await askFiles('Align Two Documents (1/4): Original', MONOLINGUAL)) ?? [];
  if (!source) return;
  const [target] = (await askFiles('Align Two Documents (2/4): Translation', MONOLINGUAL, { except: source })) ?? [];
  const named = target && (await askLanguages('Align Two Documents (3/4): Languages'));
  const formats = { TMX: ['tmx'], XLIFF: ['xlf'], TSV: ['tsv'] };
  const output = named && (await askNewFile('Align Two Documents (4/4): Save', withEnding(target, 'tmx'), formats));
  if (!output) return;
  const params = { ...named, source, target, output };
  const { units, notes } = await runJob(extension, 'Aligning the documents', 'translationese/alignDocuments', params);
  void window.showInformationMessage(withoutLinks([`Aligned into ${counted(units, 'pair')}`, ...notes].join(' · ')));
  await window.showTextDocument(Uri.file(output));
  return undefined;
};
