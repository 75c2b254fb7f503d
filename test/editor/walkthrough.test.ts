import { expect, test } from 'vitest';
import { useEditor } from './support/useEditor.ts';

const editor = useEditor();

test('the walkthrough opens a sample that gets findings and a verdict', async () => {
  await editor.run('Translationese: Get Started');
  await editor.page.locator('.getting-started-step .monaco-button', { hasText: 'Italian Sample' }).click();
  await expect.poll(() => editor.status.innerText()).toMatch(/Italian · (Reads as \w+|Uncertain)/);
  await expect.poll(async () => (await editor.underlines()).join()).toContain('fa senso');
});

test('the manual opens with its pictures', async () => {
  await editor.run('Translationese: Open the Manual');
  await expect
    .poll(() =>
      editor.panel
        .locator('img')
        .first()
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);
});

test('an XLIFF sample is read as XLIFF', async () => {
  await editor.run('Translationese: Open a Sample…');
  await editor.pick('English XLIFF');
  await expect.poll(() => editor.status.innerText()).toMatch(/English · (Reads as \w+|Uncertain) · 1 skipped/);
});
