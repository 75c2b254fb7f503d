import { expect, test } from 'vitest';
import { MARKS, PAIRS, tsv, xliff } from '../translation/material.ts';
import { useEditor } from './support/useEditor.ts';

const JOB = xliff(`<trans-unit id="1">
  <source>Open the <g id="1">red</g> book.</source>
</trans-unit>
<trans-unit id="2">
  <source>Do you want the green file?</source>
  <target/>
</trans-unit>`);

const editor = useEditor({ files: { 'job.xlf': JOB, 'memory.tsv': tsv(PAIRS) } });

async function saved() {
  await editor.open('job.xlf');
  await editor.run('File: Save');
  return () => editor.read('job.xlf');
}

test('offers to train a translator, trains it, and drafts a unit', async () => {
  const { page } = editor;
  await editor.open('job.xlf');
  await editor.goToLine(5);
  await editor.run('Translationese: Draft a Translation…');
  await page.getByRole('button', { name: 'Train Translator' }).click();
  await editor.pick('Phrase-based');
  // The row at the cursor is taken with no tick.
  await page.locator('.quick-input-list', { hasText: 'memory.tsv' }).waitFor();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => page.locator('.quick-input-box input').inputValue()).toBe('en fr');
  await page.keyboard.press('Enter');
  await page.locator('.notifications-toasts', { hasText: 'Saved as en-fr.translator' }).waitFor();

  await editor.run('Quick Fix...');
  await page
    .locator('.action-widget .monaco-list-row', { hasText: 'Draft “Ouvrez le livre <g id="1">rouge</g>.”' })
    .waitFor();
  await page.keyboard.press('Escape');
  await editor.run('Translationese: Draft a Translation…');
  await editor.pick('Ouvrez le livre <g id="1">rouge</g>.');
  await page.locator('.view-line', { hasText: 'Ouvrez' }).waitFor();
  await expect.poll(await saved()).toContain(`\n  <target ${MARKS}>Ouvrez le livre <g id="1">rouge</g>.</target>\n`);
});

test('explains the drafts in a panel, which can write one', async () => {
  await editor.open('job.xlf');
  await editor.goToLine(9);
  await editor.run('Translationese: Explain Drafts');
  await expect.poll(() => editor.panel.getByRole('region', { name: 'Entries' }).innerText()).toMatch(/green\s+vert/);
  await editor.panel.getByRole('button', { name: 'Use' }).first().click();
  await editor.page.locator('.view-line', { hasText: 'Voulez' }).waitFor();
  await expect.poll(await saved()).toContain(`<target ${MARKS}>Voulez-vous le fichier vert ?</target>`);
});
