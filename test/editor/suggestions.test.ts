import { expect, test } from 'vitest';
import { MEMORY, tmx, xliff } from '../suggestions/fixtures.ts';
import { useEditor } from './support/useEditor.ts';

const editor = useEditor({
  settings: { 'files.simpleDialog.enable': true, 'translationese.cues': {} },
  files: {
    'letter.txt': 'We have thought about it for a long time, and the price depends of the size of the house.\n',
    'job.xlf': xliff([
      ['The government has a big problem.', 'Il governo ha un grande problema.'],
      ['The file is actually empty.', 'Il file è attualmente vuoto.'],
      ['The group therefore asks for a new proposal.', 'Il gruppo chiede pertanto una nuova proposta.'],
    ]),
    'memory.tmx': tmx([...MEMORY, ['The &lt;img src=x> government.', 'Il governo &amp;lt;img src=x>.']]),
  },
});

test('the preferred quick fix mends the text', async () => {
  await editor.open('letter.txt');
  await expect.poll(() => editor.underlines()).toContain('depends of');
  await editor.click('depends');
  await editor.run('Auto Fix...');
  await editor.page.locator('.view-line', { hasText: /depends\son/ }).waitFor();
});

test('a selection can be reworded, and the hover lists alternatives', async () => {
  await editor.open('job.xlf');
  await expect.poll(() => editor.underlines()).toContain('attualmente');
  await editor.click('pertanto');
  await editor.run('Translationese: Suggest Alternatives');
  await editor.pick('quindi');
  await editor.page.locator('.view-line', { hasText: /chiede\squindi/ }).waitFor();
  const hover = await editor.hover('attualmente');
  await expect.poll(() => hover.innerText()).toMatch(/False friend[\s\S]*Alternatives:[\s\S]*di fatto/);
});

test('a memory added from the palette gives matches, and a concordance with the aligned words', async () => {
  await editor.open('job.xlf');
  await editor.run('Translationese: Add a Translation Memory…');
  await editor.page.locator('.quick-input-title', { hasText: 'Add a Translation Memory' }).waitFor();
  await editor.pick('memory.tmx');
  await editor.page.locator('.notification-toast', { hasText: 'memory.tmx' }).waitFor();
  await editor.click('governo');
  await editor.run('Translationese: Search Translation Memories');
  const region = (name) => editor.panel.getByRole('region', { name });
  await expect.poll(() => region('Matches').innerText()).toMatch(/Il governo ha un nuovo problema\.\s+83%/);
  expect(new Set(await region('Concordance').locator('mark').allInnerTexts())).toEqual(
    new Set(['government', 'governo']),
  );
  expect(await editor.panel.locator('img').count()).toBe(0);

  await editor.panel.getByRole('searchbox').fill('water');
  await editor.panel.getByRole('searchbox').press('Enter');
  await expect.poll(() => region('Concordance').locator('mark').allInnerTexts()).toEqual(['water', 'acqua']);
});
