// What the corpus commands ask the user. Each answer is undefined where the user backs out.
import { join } from 'node:path';
import { Uri, window, workspace } from 'vscode';
import { type CorpusSource, STUDY_SUFFIX, type Study } from '../../../../server/src/protocol/study.ts';
import type { Extension } from '../../context.ts';
import { languageName, withoutIcons } from '../../wording.ts';

const workspaceFolder = (): Uri | undefined => workspace.workspaceFolders?.[0].uri;

export async function askFolder(title: string): Promise<string[] | undefined> {
  const options = { title, canSelectFolders: true, canSelectFiles: false, defaultUri: workspaceFolder() };
  return (await window.showOpenDialog(options))?.map(({ fsPath }) => fsPath);
}

export async function askFiles(title: string): Promise<string[] | undefined> {
  const options = { title, canSelectMany: true, defaultUri: workspaceFolder() };
  return (await window.showOpenDialog(options))?.map(({ fsPath }) => fsPath);
}

export async function askNewFile(title: string, name: string): Promise<string | undefined> {
  const folder = workspaceFolder();
  return (await window.showSaveDialog({ title, defaultUri: folder && Uri.file(join(folder.fsPath, name)) }))?.fsPath;
}

async function askLanguage({ server }: Extension, title: string, except?: string): Promise<string | undefined> {
  const codes = (await server.request('translationese/languages', {})).filter((code) => code !== except);
  const known = codes.map((code) => ({ label: languageName(code), description: code, code }));
  const other = {
    label: 'Another language…',
    description: 'word forms only, unless the texts are in CoNLL-U',
    code: '',
  };
  const picked = await window.showQuickPick([...known.sort((a, b) => a.label.localeCompare(b.label)), other], {
    title,
  });
  if (picked !== other) return picked?.code;
  const validateInput = (text: string) => (/^[a-z]{2,3}$/.test(text) ? undefined : 'Give a code such as “sv”.');
  return window.showInputBox({ title, prompt: "The language's code.", validateInput });
}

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
    const first = await askFiles(`Files First Written in ${languageName(language)}`);
    const second = first && (await askFiles(`Files First Written in ${languageName(otherLanguage)}`));
    corpus = second && { bilingual: { [language]: first, [otherLanguage]: second } };
  } else {
    const manifest = await askFiles('The Manifest');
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
