import { expect, test } from 'vitest';
import { useEditor } from './support/useEditor.ts';

const XLIFF = `<xliff version="1.2"><file source-language="en" target-language="it"><body>
<trans-unit id="1"><source>Please wait.</source>
<target>Si prega di attendere.</target></trans-unit>
<trans-unit id="2"><source>Leaving makes no sense.</source>
<target>Non fa senso partire.</target></trans-unit>
</body></file></xliff>
`;

const editor = useEditor({
  files: {
    'job.xlf': XLIFF,
    'avviso.txt': 'Si prega di chiudere la porta quando non c’è nessuno in casa.\n',
    'letter.txt': 'We sent them the informations on Monday.\n\nThe new form allows to book a seat.\n',
    'reply.txt': 'They lost the informations the same day.\n\nThe old form allows to pay by card.\n',
  },
});

test('ignores a finding from the light bulb, in a side file, and it stays ignored after a restart', async () => {
  await editor.open('job.xlf');
  await expect.poll(() => editor.underlines()).toEqual(['Si prega di', 'fa senso']);
  await editor.run('Translationese: Go to Next Finding');
  await expect.poll(() => editor.selection()).toBe('Si prega di');
  await editor.run('Quick Fix...');
  await editor.choose(/Ignore this finding/i);

  await expect.poll(() => editor.underlines()).toEqual(['fa senso']);
  expect(editor.read('translationese-ignore.json')).toMatch(/si prega di/i);
  expect(editor.read('job.xlf')).toBe(XLIFF);

  await editor.reload();
  await editor.open('job.xlf');
  await expect.poll(() => editor.underlines()).toEqual(['fa senso']);
});

test('ignores a finding of a closed file from the workspace’s list', async () => {
  await editor.run('Translationese: Check Workspace');
  const row = editor.rows.filter({ hasText: 'si prega di' });
  await row.hover();
  await row.getByRole('button', { name: 'Ignore This Finding' }).click();
  await expect.poll(() => editor.rows.filter({ hasText: 'avviso.txt' }).count()).toBe(0);
  await expect.poll(() => editor.rows.filter({ hasText: 'letter.txt' }).count()).toBe(1);
  await editor.page.locator('.sidebar').getByRole('button', { name: 'Show Only the Open File' }).click();
});

test('ignores a phrase everywhere, then turns its cue off, from the side bar', async () => {
  await editor.open('letter.txt');
  await editor.run('Translationese: Focus on Findings View');
  await editor.page.locator('.sidebar').getByText('in letter.txt').waitFor();
  await editor.rows.getByText('informations').click({ button: 'right' });
  await editor.choose('Ignore This Phrase Everywhere');
  await expect.poll(() => editor.underlines()).toEqual(['allows to']);

  await editor.open('reply.txt');
  await expect.poll(() => editor.underlines()).toEqual(['allows to']);
  await editor.page.locator('.sidebar').getByText('reply.txt').first().waitFor();
  await editor.rows.getByText('Calque').click({ button: 'right' });
  await editor.choose('Turn This Cue Off');
  await expect.poll(() => editor.underlines()).toEqual([]);
  await expect.poll(() => editor.rows.count()).toBe(0);
});
