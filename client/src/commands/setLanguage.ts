import { type TextDocument, window } from 'vscode';
import type { Extension } from '../context.ts';
import { languageName } from '../wording.ts';

export function addSetLanguage(extension: Extension): void {
  extension.documentCommand('setLanguage', (document) => setLanguage(extension, document));
}

async function setLanguage({ server }: Extension, document: TextDocument): Promise<void> {
  const codes = await server.request('translationese/languages', {});
  const inUse = server.statusOf(document)?.language?.split('-')[0];
  const languages = codes
    .map((code) => ({ label: languageName(code), description: code === inUse ? `${code} (in use)` : code, code }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const picked = await window.showQuickPick(
    [{ label: 'Automatic', description: 'from the settings, the file or its words', code: null }, ...languages],
    {
      title: 'Language of This File',
      placeHolder: 'Holds until the window closes; the setting translationese.language lasts',
      matchOnDescription: true,
    },
  );
  if (!picked) return;
  await server.request('translationese/setLanguage', { uri: document.uri.toString(), language: picked.code });
}
