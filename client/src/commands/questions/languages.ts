// Asks the user for languages. Each answer is undefined where the user backs out.
import { window } from 'vscode';
import type { Extension } from '../../context.ts';
import { languageName } from '../../wording.ts';

const LANGUAGE_PAIR = /^\s*(?:([a-z]{2,3}(?:[-_]\w{2,8})*)[\s,]+([a-z]{2,3}(?:[-_]\w{2,8})*))?\s*$/i;

/** An empty answer leaves the languages to the files. */
export async function askLanguages(title: string) {
  const answer = await window.showInputBox({
    title,
    prompt: 'The source and target languages, or nothing to take them from the files.',
    placeHolder: 'en pt-BR',
    validateInput: (text) => (LANGUAGE_PAIR.test(text) ? undefined : 'Give two language tags, such as “en pt-BR”.'),
  });
  if (answer === undefined) return undefined;
  const [, source, target] = LANGUAGE_PAIR.exec(answer) ?? [];
  return { languages: source ? { source, target } : undefined };
}

/** Both languages must be given. */
export async function askLanguagePair(title: string, source = '', target = ''): Promise<string[] | undefined> {
  const answer = await window.showInputBox({
    title,
    prompt: 'The source and target languages.',
    placeHolder: 'en pt',
    value: source || target ? `${source} ${target}` : '',
    validateInput: (text) => (LANGUAGE_PAIR.exec(text)?.[1] ? undefined : 'Give two language tags, such as “en pt”.'),
  });
  return answer === undefined ? undefined : LANGUAGE_PAIR.exec(answer)?.slice(1);
}

/** The languages that can be checked, by name. */
export async function languageItems({ server }: Extension) {
  return (await server.request('translationese/languages', {}))
    .map((code) => ({ label: languageName(code), description: code, code }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

export async function askLanguage(extension: Extension, title: string, except?: string): Promise<string | undefined> {
  const known = (await languageItems(extension)).filter(({ code }) => code !== except);
  const other = {
    label: 'Another language…',
    description: 'word forms only, unless the texts are in CoNLL-U',
    code: '',
  };
  const picked = await window.showQuickPick([...known, other], { title });
  if (picked !== other) return picked?.code;
  const validateInput = (text: string) => (/^[a-z]{2,3}$/.test(text) ? undefined : 'Give a code such as “sv”.');
  return window.showInputBox({ title, prompt: "The language's code.", validateInput });
}
