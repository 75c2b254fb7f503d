import { type TextDocument, window } from 'vscode';
import type { Extension } from '../context.ts';
import { languageItems } from './questions/languages.ts';

export function addSetLanguage(extension: Extension): void {
  extension.documentCommand('setLanguage', (document) => setLanguage(extension, document));
}

async function setLanguage(extension: Extension, document: TextDocument): Promise<void> {
  const { server } = extension;
  const inUse = server.statusOf(document)?.language?.split('-')[0];
  const languages = (await languageItems(extension)).map((item) =>
    item.code === inUse ? { ...item, description: `${inUse} (in use)` } : item,
  );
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
