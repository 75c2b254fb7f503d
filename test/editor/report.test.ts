import { expect, test } from 'vitest';
import { sample } from './support/editor.ts';
import { useEditor } from './support/useEditor.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const FIRST = 'We sent them the whole lot on Monday, and they wrote back.';

const editor = useEditor({
  settings: { 'translationese.cues': {}, 'files.simpleDialog.enable': true },
  files: {
    'valley.txt': `${FIRST}\n\n${sample('translated.en.txt')}`,
    'italiano.txt': sample('translated.it.txt'),
    'markup.txt': `We saw ${MARKUP} in the informations that they had sent us on Monday.\n`,
    'finnish.xlf':
      '<xliff version="1.2"><file source-language="en" target-language="fi"><body><trans-unit id="1">' +
      '<source>Please wait.</source><target>Odota hetki, ole hyvä.</target></trans-unit></body></file></xliff>',
  },
});

async function showReport(file) {
  await editor.open(file);
  await editor.status.getByText('·').click();
  await editor.panel.getByRole('heading', { name: file }).waitFor();
}

test('shows the verdict, its drivers, the chart and the rates, with no breach of its security policy', async () => {
  const breaches = [];
  editor.page.on('console', (message) => {
    if (/Content Security Policy/.test(message.text()) && /'nonce-[\da-f-]{36}'/.test(message.text()))
      breaches.push(message.text());
  });
  await showReport('valley.txt');
  const region = (name) => editor.panel.getByRole('region', { name, exact: true });
  expect(await region('Verdict').innerText()).toMatch(/\d+% likely translated[\s\S]*no proof/);
  expect(await region('What drove it').getByRole('row').count()).toBeGreaterThan(1);
  await expect.poll(() => region('Along the text').locator('svg rect').count()).toBeGreaterThan(10);
  expect(await region('Cues').getByRole('img').first().getAttribute('aria-label')).toMatch(/original.*translations/);
  expect(breaches).toEqual([]);
});

test('a click on a phrase goes to the text', async () => {
  await showReport('valley.txt');
  await editor.panel.getByRole('button', { name: /^informations/ }).click();
  await expect.poll(() => editor.selection()).toMatch(/informations/);
});

test('exports the findings to hand over', async () => {
  await showReport('italiano.txt');
  await editor.panel.getByRole('button', { name: 'Export…' }).click();
  await editor.pick('Web page');
  await editor.answer('Export Findings: Save', editor.path('italiano.findings.html'));
  await editor.page.locator('.notification-toast', { hasText: /italiano.findings.html holds \d+ findings/ }).waitFor();
  expect(editor.read('italiano.findings.html')).toContain('<mark>fa senso</mark>');
});

test('the chart works by keyboard', async () => {
  await showReport('valley.txt');
  const chart = editor.panel.getByRole('slider');
  await chart.press('End');
  await chart.press('Home');
  expect(await chart.getAttribute('aria-valuetext')).toContain(FIRST);
  await chart.press('Enter');
  await expect.poll(() => editor.selection()).toBe(FIRST);
});

test('markup in the text stays text', async () => {
  await showReport('markup.txt');
  expect(await editor.panel.locator('#chosen-sentence').innerText()).toContain(MARKUP);
  expect(await editor.panel.locator('img').count()).toBe(0);
});

test('follows the open file, and says why one has no verdict', async () => {
  await showReport('italiano.txt');
  await editor.run('View: Focus First Editor Group');
  await editor.open('finnish.xlf');
  await editor.panel.getByText('Unsupported language.').waitFor();
  expect(await editor.panel.getByRole('region', { name: 'Verdict' }).count()).toBe(0);
});

test('sentence shading turns on and off', async () => {
  const shaded = () => editor.page.locator('.view-overlays [class*="TextEditorDecorationType"]').count();
  await editor.open('italiano.txt');
  await editor.run('Translationese: Toggle Sentence Shading');
  await expect.poll(shaded).toBeGreaterThan(0);
  await editor.run('Translationese: Toggle Sentence Shading');
  await expect.poll(shaded).toBe(0);
});
