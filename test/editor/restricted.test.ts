import { expect, test } from 'vitest';
import { MEMORY, tmx, xliff } from '../suggestions/fixtures.ts';
import { useEditor } from './support/useEditor.ts';

const editor = useEditor({
  restricted: true,
  files: {
    'job.xlf': xliff([['It makes sense to wait longer.', 'Fa senso aspettare di più.']]),
    'JOB2.XLF': xliff([['Please wait.', 'Si prega di attendere.']]),
    'translationese.json': '{ "memories": ["../outside.tmx"] }',
    '../outside.tmx': tmx(MEMORY),
  },
});

test('Restricted Mode checks files, whatever the case of their endings', async () => {
  await editor.page.locator('.statusbar', { hasText: 'Restricted Mode' }).waitFor();
  await editor.open('JOB2.XLF');
  await expect.poll(() => editor.underlines()).toEqual(['Si prega di']);
});

test('accented letters are not boxed as suspicious', async () => {
  await editor.open('job.xlf');
  await expect.poll(() => editor.underlines()).toEqual(['Fa senso']);
  expect(await editor.page.locator('.unicode-highlight').count()).toBe(0);
});

test('a memory outside the workspace is refused until the workspace is trusted', async () => {
  await editor.open('job.xlf');
  await expect.poll(() => editor.status.innerText()).toMatch(/Bad configuration/);
  await editor.status.hover();
  await expect.poll(() => editor.page.locator('.workbench-hover').innerText()).toMatch(/not\strusted/);

  await editor.run('Workspaces: Manage Workspace Trust');
  await editor.page
    .locator('.workspace-trust-editor')
    .getByRole('button', { name: /^Trust/ })
    .first()
    .click();
  await editor.page.locator('.statusbar', { hasText: 'Restricted Mode' }).waitFor({ state: 'detached' });
  await editor.open('job.xlf');
  await expect.poll(() => editor.status.innerText()).toMatch(/Too short for a verdict\s*$/);
});
