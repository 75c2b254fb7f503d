import { expect, test } from 'vitest';
import { useEditor } from './support/useEditor.ts';

const editor = useEditor({
  files: {
    'letter.txt': 'We sent them the informations on Monday.\n\nThe new form allows to book a seat.\n',
    'notes/nota.md': 'Si prega di chiudere la porta quando non c’è nessuno in casa.\n',
  },
});
const rows = () => editor.rows.locator('.label-name').allInnerTexts();
const titleButton = (name) => editor.page.locator('.sidebar').getByRole('button', { name });

test('lists the open file’s findings by cue, follows edits, and a click selects the text', async () => {
  await editor.open('letter.txt');
  await editor.run('Translationese: Focus on Findings View');
  await expect.poll(rows).toEqual(['Calque', 'informations', 'allows to']);

  await editor.rows.getByText('allows to').click();
  await expect.poll(() => editor.selection()).toBe('allows to');

  await editor.run('View: Focus Active Editor Group');
  await editor.type('lets you');
  await expect.poll(rows).toEqual(['Calque', 'informations']);
});

test('lists the workspace’s findings by cue or by file, closed files included', async () => {
  await editor.run('Translationese: Check Workspace');
  await expect
    .poll(rows)
    .toEqual(['Calque', 'letter.txt', 'informations', 'allows to', 'notes/nota.md', 'si prega di']);

  await titleButton('Group by File').click();
  await expect
    .poll(rows)
    .toEqual(['letter.txt', 'Calque', 'informations', 'allows to', 'notes/nota.md', 'Calque', 'si prega di']);

  await editor.rows.getByText('si prega di').click();
  await expect.poll(() => editor.selection()).toBe('Si prega di');

  await titleButton('Show Only the Open File').click();
  await expect.poll(rows).toEqual(['Calque', 'si prega di']);
});

test('goes from finding to finding, and round again', async () => {
  await editor.open('letter.txt');
  await editor.run('Select All');
  for (const [way, words] of [
    ['Next', 'informations'],
    ['Next', 'allows to'],
    ['Next', 'informations'],
    ['Previous', 'allows to'],
  ]) {
    await editor.run(`Translationese: Go to ${way} Finding`);
    await expect.poll(() => editor.selection()).toBe(words);
  }
});

test('checks a selection alone', async () => {
  await editor.open('letter.txt');
  await editor.goToLine(3);
  await editor.run('Expand Line Selection');
  await editor.run('Translationese: Check Selection');
  await expect.poll(() => editor.page.locator('.quick-input-title').innerText()).toContain('1 finding in 8 words');
  await editor.pick('allows to');
  await expect.poll(() => editor.selection()).toBe('allows to');
});
