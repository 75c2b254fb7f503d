// What the corpus commands ask the user. Each answer is undefined where the user backs out.

import { type Uri, window, workspace } from 'vscode';
import { BILINGUAL } from '../../../../server/src/protocol/fileTypes.ts';
import { type CorpusSource, STUDY_SUFFIX, type Study } from '../../../../server/src/protocol/study.ts';
import type { Extension } from '../../context.ts';
import { languageName, withoutIcons } from '../../wording.ts';
import { askFiles, askFolder } from '../questions/files.ts';
import { askLanguage } from '../questions/languages.ts';

const FORMS = [
  { label: 'Two folders', detail: 'One of original texts and one of translations. A subfolder is one author.' },
  {
    label: 'A manifest',
    detail: 'CSV or JSON Lines, with each file or text, its language, original language and group.',
  },
  { label: 'A manifest of parallel texts', detail: 'The same, for bilingual files or texts in two languages.' },
  {
    label: 'Bilingual files',
    detail: 'TMX, XLIFF and the like: some first written in one language, some in the other.',
  },
] as const;

export type CorpusAnswers = Pick<Study, 'language' | 'otherLanguage' | 'corpus'>;

/** `languages` are not asked again where they are known. */
export async function askCorpus(extension: Extension, title: string, known?: Omit<CorpusAnswers, 'corpus'>) {
  const form = (await window.showQuickPick(FORMS, { title, placeHolder: 'What form has the corpus?' }))?.label;
  const language = form && (known?.language ?? (await askLanguage(extension, `${title}: Language`)));
  if (!language) return undefined;
  const isParallel = form === 'Bilingual files' || form === 'A manifest of parallel texts';
  const otherLanguage = isParallel
    ? (known?.otherLanguage ?? (await askLanguage(extension, `${title}: The Other Language`, language)))
    : undefined;
  if (isParallel && !otherLanguage) return undefined;

  let corpus: CorpusSource | undefined;
  if (form === 'Two folders') {
    const original = await askFolder('The Folder of Originals');
    const translated = original && (await askFolder('The Folder of Translations'));
    corpus = translated && { original, translated };
  } else if (form === 'Bilingual files' && otherLanguage) {
    const first = await askFiles(`Files First Written in ${languageName(language)}`, BILINGUAL, { many: true });
    const second =
      first && (await askFiles(`Files First Written in ${languageName(otherLanguage)}`, BILINGUAL, { many: true }));
    corpus = second && { bilingual: { [language]: first, [otherLanguage]: second } };
  } else {
    const manifest = await askFiles('The Manifest', ['csv', 'jsonl', 'csv.gz', 'jsonl.gz'], { many: true });
    corpus = manifest && { manifest };
  }
  return corpus && ({ language, otherLanguage, corpus } satisfies CorpusAnswers);
}

/** The study file that a command was called on, or that is open, or that the user picks. */
export async function askStudyFile(title: string, uri?: Uri): Promise<string | undefined> {
  const given = uri ?? window.activeTextEditor?.document.uri;
  if (uri || given?.path.endsWith(STUDY_SUFFIX)) return given?.fsPath;
  const found = await workspace.findFiles(`**/*${STUDY_SUFFIX}`, '**/node_modules/**');
  if (found.length === 0) throw new Error('This workspace has no study file. “Analyse Corpus” makes one.');
  const items = found.map((file) => ({ label: withoutIcons(workspace.asRelativePath(file)), path: file.fsPath }));
  return (items.length === 1 ? items[0] : await window.showQuickPick(items, { title }))?.path;
}
