import { expect, test } from 'vitest';
import { sample } from './support/editor.ts';
import { useEditor } from './support/useEditor.ts';

const xliff = (language, units) =>
  `<xliff version="1.2"><file source-language="en" target-language="${language}"><body>\n${units}\n</body></file></xliff>`;
const unit = (target) => `<trans-unit id="1"><source>Please wait.</source><target>${target}</target></trans-unit>`;

const editor = useEditor({
  settings: { 'translationese.maxFindings': 1 },
  files: {
    'translationese.json': '{}',
    'help.xlf': sample('translated.it.xlf'),
    'short.txt': 'We sent them the informations on Monday.\n\nThey lost the informations the same day.\n',
    'finnish.xlf': xliff('fi', unit('Odota hetki, ole hyvä.')),
    'broken.xlf': xliff('it', `${unit('Si prega di attendere.')}\n<trans-unit id="2"><source>Half</source><target><g`),
    'mislabelled.xlf': xliff('fi', unit('Si prega di attendere.')),
  },
});
const status = () => editor.status.innerText();

test('gives the language, the verdict and the count skipped, and says that a verdict is no proof', async () => {
  await editor.open('help.xlf');
  await expect.poll(status).toMatch(/Italian · (Reads as \w+|Uncertain) · 1 skipped/);
  await editor.status.hover();
  await expect.poll(() => editor.page.locator('.workbench-hover').innerText()).toMatch(/no\sproof/);
});

test('says when a text is too short, and counts the findings past the cap', async () => {
  await editor.open('short.txt');
  await expect.poll(status).toMatch(/English · Too short for a verdict · 1 not underlined/);
});

test('names an unsupported language', async () => {
  await editor.open('finnish.xlf');
  await expect.poll(status).toMatch(/Unsupported language/);
});

test('says that a file is malformed, and still checks its sound units', async () => {
  await editor.open('broken.xlf');
  await expect.poll(status).toMatch(/Malformed file/);
  await expect.poll(() => editor.underlines()).toContain('Si prega di');
});

test('follows the language that the user sets', async () => {
  await editor.open('mislabelled.xlf');
  await expect.poll(status).toMatch(/Unsupported language/);
  await editor.run('Translationese: Set Language of This File…');
  await editor.pick('Italian');
  await expect.poll(status).toMatch(/Italian/);
  await expect.poll(() => editor.underlines()).toEqual(['Si prega di']);
});

test('names a wrong setting as soon as the project’s configuration is saved', async () => {
  await editor.open('translationese.json');
  await editor.page.keyboard.press('ControlOrMeta+A');
  await editor.page.keyboard.insertText('{ "sensitivity": "loud" }');
  await editor.run('File: Save');
  await editor.open('short.txt');
  await expect.poll(status).toMatch(/Bad configuration/);
  await editor.status.hover();
  await expect.poll(() => editor.page.locator('.workbench-hover').innerText()).toContain('sensitivity');
});
