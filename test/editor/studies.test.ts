import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asFiles, madeUpTexts } from '../support/madeUpCorpus.ts';
import { useEditor } from './support/useEditor.ts';

const texts = madeUpTexts({ count: 8, sentences: 180 });
const corpus = { original: ['original'], translated: ['translated'] };

const editor = useEditor({
  settings: { 'files.simpleDialog.enable': true },
  files: {
    ...asFiles(texts),
    'saved.study.json': JSON.stringify({ version: 1, language: 'en', corpus, experiments: [] }),
  },
});

const region = (name) => editor.panel.getByRole('region', { name, exact: true });
const dialogButton = (name) => editor.page.locator('.monaco-dialog-box').getByRole('button', { name, exact: true });

async function chooseFolders(command) {
  await editor.run(`Translationese: ${command}`);
  await editor.pick('Two folders');
  await editor.pick('English');
  await editor.answer('The Folder of Originals', `${editor.path('original')}/`);
  await editor.answer('The Folder of Translations', `${editor.path('translated')}/`);
}

test('Analyse Corpus leads to tables, a concordance, the file and an export', async () => {
  await chooseFolders('Analyse Corpus…');
  await editor.answer('Experiments');
  await editor.pick('Up to 250 words');
  await editor.answer('Save the Study', editor.path('new.study.json'));
  const classifiers = region('Single classifiers');
  await classifiers.locator('svg path').first().waitFor({ state: 'attached' });
  expect(JSON.parse(editor.read('new.study.json'))).toMatchObject({ corpus, words: 250 });

  await classifiers.getByRole('button', { name: 'Classifier' }).click();
  expect(await classifiers.getByRole('cell').first().innerText()).toBe('form 1');
  await region('Keyness: form 1-grams').getByRole('button', { name: 'moreover', exact: true }).click();
  await editor.panel.getByRole('complementary').getByRole('button', { name: 'Moreover' }).first().click();
  await expect.poll(() => editor.selection()).toBe('Moreover');

  await editor.panel.getByRole('button', { name: 'Export…' }).click();
  await editor.answer('Export the Study', editor.path('results'));
  await expect.poll(() => existsSync(editor.path('results/classifiers-1.svg'))).toBe(true);
});

test('a reader takes the blind test, and is scored', async () => {
  await editor.open('saved.study.json');
  await editor.run('Translationese: Take a Blind Test…');
  await editor.page.getByText("The reader's name").first().waitFor();
  await editor.page.keyboard.type('First reader\n');
  await editor.pick('A translator');
  for (let text = 1; text <= texts.length; text++) {
    await editor.panel.getByRole('heading', { name: `Text ${text} of 8` }).waitFor();
    const habits = (await editor.panel.getByRole('article').innerText()).split('Moreover').length;
    await editor.panel.getByRole('button', { name: habits > 50 ? 'Translated' : 'Original' }).click();
  }
  await editor.panel.getByRole('button', { name: 'Show the results' }).click();
  await editor.page.locator('.tab', { hasText: 'Corpus Study' }).waitFor();
  await editor.page
    .locator('.tab', { hasText: 'Blind Test' })
    .getByRole('button', { name: /^Close/ })
    .click();
  await editor.page.locator('iframe.webview').nth(1).waitFor({ state: 'detached' });
  expect(await region('Readers and classifiers').getByRole('row').nth(1).innerText()).toMatch(
    /First reader\s+translator\s+100.0/,
  );
});

test('Train Model from Corpus puts its model to use', async () => {
  await chooseFolders('Train Model from Corpus…');
  await editor.answer('Save the Model', editor.path('own.model'));
  await dialogButton('Use It…').click();
  await editor.answer('Files to Use It For', 'translated');
  await editor.page.locator('.tab', { hasText: 'translationese.json' }).waitFor();
  expect(JSON.parse(editor.read('translationese.json')).overrides).toEqual([
    { files: ['translated'], model: 'own.model' },
  ]);
  await editor.open('translated/007.txt');
  await expect.poll(() => editor.status.innerText()).toMatch(/Reads as translated/);
});
