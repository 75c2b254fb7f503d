import { expect, test } from 'vitest';
import { transUnit, xliff1 } from '../formats/fixture.ts';
import { useEditor } from './support/useEditor.ts';

const MARKUP = '<img/src=x/onerror=alert(1)>';
const PAIRS = [
  ['We defend human rights in the world.', 'Noi difendiamo i diritti umani nel mondo.'],
  ['The government has a new problem.', 'Il governo ha un nuovo problema.'],
  ['The water is very important for the children.', 'L’acqua è molto importante per i bambini.'],
];
const units = (pairs) =>
  pairs.map(([source, target]) => transUnit(source, target).replace('</source>', '$&\n')).join('');

const editor = useEditor({
  settings: { 'files.simpleDialog.enable': true },
  files: {
    'rights.xlf': xliff1(units(PAIRS)),
    'finnish.xlf': xliff1(
      units([['Wait <ph id="1">&lt;img/src=x/onerror=alert(1)></ph> here.', 'Odota <ph id="1">x</ph> hetki.']]),
      'source-language="en" target-language="fi"',
    ),
    'speech.en.txt': PAIRS.map(([source]) => source).join(' '),
    'speech.it.txt': PAIRS.map(([, target]) => target).join(' '),
    'words.ptd': '# ptd 1 en it\n\n** water ** 20 occs\n  acqua: 90.00 %\n',
  },
});

const region = (name) => editor.panel.getByRole('region', { name, exact: true });
const litWords = () => region('Links').locator('.word.lit').allInnerTexts();

async function saveAs(suggestedName) {
  await expect.poll(() => editor.page.locator('.quick-input-box input').inputValue()).toBe(editor.path(suggestedName));
  await editor.answer('(4/4)');
}

test('the cursor highlights a word’s counterpart, and a source word’s hover gives its translations', async () => {
  await editor.open('rights.xlf');
  await editor.status.getByText('·').waitFor();
  await editor.click('governo');
  await expect.poll(() => editor.highlights()).toEqual(['government', 'governo']);
  await editor.click('human');
  await expect.poll(() => editor.highlights()).toEqual(['human', 'umani']);
  const hover = await editor.hover('water');
  await expect.poll(() => hover.innerText()).toMatch(/Translations of “water” in en-it[\s\S]*\d+% acqua/);
});

test('the panel follows the cursor, and takes the keyboard back to the text, within its security policy', async () => {
  const breaches = [];
  editor.page.on('console', (message) => {
    if (/Content Security Policy.*'nonce-[\da-f-]{36}'/.test(message.text())) breaches.push(message.text());
  });
  await editor.open('rights.xlf');
  await editor.run('Translationese: Show Alignment');
  await region('Links').waitFor();
  await editor.click('governo');
  await expect.poll(litWords).toEqual(['government', 'governo']);
  await editor.click('umani');
  await expect.poll(litWords).toEqual(['human', 'umani']);
  await expect.poll(() => region('Links').locator('path.lit').getAttribute('d')).toMatch(/^M\d/);
  expect(await region('Matrix').locator('td.lit').getAttribute('title')).toMatch(/^human – umani: \d+%$/);
  expect(await region('Chunks').innerText()).toMatch(/human rights\s.*diritti umani/);

  await region('Links')
    .getByRole('button', { name: /^human,/ })
    .focus();
  await editor.page.keyboard.press('ArrowRight');
  await expect.poll(litWords).toEqual(['rights', 'diritti']);
  await editor.page.keyboard.press('ArrowDown');
  await editor.page.keyboard.press('Enter');
  await expect.poll(() => editor.selection()).toBe('diritti');
  expect(breaches).toEqual([]);
});

test('the panel says that a pair has no dictionary, and keeps markup as text', async () => {
  await editor.open('finnish.xlf');
  await editor.run('Translationese: Show Alignment');
  await editor.panel.getByText('There is no dictionary from English (en) to Finnish (fi)').waitFor();
  expect(await region('Links').textContent()).toContain(MARKUP.slice(1));
  expect(await editor.panel.locator('img').count()).toBe(0);
});

test('builds a dictionary, looks a word up in it, and compares it with the bundled one', async () => {
  const { page } = editor;
  await editor.open('rights.xlf');
  await editor.run('Translationese: Build a Dictionary…');
  await editor.pick('rights.xlf');
  await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
  for (const step of ['(2/4)', '(3/4)']) await editor.answer(step);
  await saveAs('rights.dictionary');
  await editor.panel.getByRole('heading', { name: 'rights.dictionary' }).waitFor();
  expect(await region('Size').innerText()).toMatch(/en\s+form\s+\d+/);

  await editor.run('Translationese: Look Up a Word…');
  await editor.answer('(1/2)', 'Governo');
  await editor.pick('rights.dictionary');
  expect(await region('governo').innerText()).toMatch(/it → en[\s\S]*government\s+\d+/);

  await editor.run('Translationese: Compare Dictionaries…');
  await editor.pick('rights.dictionary');
  await page.locator('.quick-input-title', { hasText: '(2/3)' }).waitFor();
  await editor.pick('English – Italian');
  await editor.answer('(3/3)');
  expect(await region('Entries, en → it').innerText()).toMatch(/Overlapping[\s\S]*rights\.dictionary[\s\S]*en-it/);

  await editor.run('Translationese: Describe a Dictionary…');
  await editor.pick('words.ptd');
  await editor.panel.getByRole('heading', { name: 'words.ptd' }).waitFor();
});

test('aligns two documents into a memory, and opens it', async () => {
  await editor.run('Translationese: Align Two Documents…');
  await editor.pick('speech.en.txt');
  await editor.page.locator('.quick-input-title', { hasText: '(2/4)' }).waitFor();
  await editor.pick('speech.it.txt');
  await editor.answer('(3/4)');
  await saveAs('speech.it.tmx');
  await editor.page.locator('.notification-toast', { hasText: 'Aligned into 3 pairs' }).waitFor();
  await editor.page.locator('.monaco-editor[data-uri$="/speech.it.tmx"]').waitFor();
  expect(editor.read('speech.it.tmx')).toMatch(/new problem\.[\s\S]{1,80}Il governo/);
});

test('a dictionary in text is coloured', async () => {
  await editor.open('words.ptd');
  const pieces = editor.page.locator('.view-line', { hasText: 'acqua' }).locator('[class^="mtk"]');
  await expect.poll(() => pieces.count()).toBeGreaterThan(2);
});
