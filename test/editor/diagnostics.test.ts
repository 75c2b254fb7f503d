import { expect, test } from 'vitest';
import { useEditor } from './support/useEditor.ts';

const XLIFF = `<xliff version="1.2"><file source-language="en" target-language="it"><body>
<trans-unit id="1">
<source>Si prega di is how it starts.</source>
<target>Non fa senso aspettare <x id="1"/> giorni.</target>
</trans-unit>
</body></file></xliff>
`;
const ENGLISH = 'We sent them the informations on Monday, and they wrote back the same day.\n';

const editor = useEditor({
  files: {
    'letter.txt': ENGLISH,
    'typed.md': '# Notes for the team\n\nThe `informations` field is the one that we have kept.\n\n',
    'job.sdlxliff': XLIFF,
    'it.po':
      'msgid ""\nmsgstr "Language: it\\n"\n\nmsgid "Please wait a moment."\nmsgstr "Si prega di attendere un momento."\n',
    'film.srt': `1\n00:00:01,000 --> 00:00:04,000\n${ENGLISH}`,
    'page.html': `<html lang="en"><body><p>${ENGLISH}</p></body></html>\n`,
    'script.js': `// ${ENGLISH}`,
  },
});

test.each([
  ['letter.txt', 'informations'],
  ['job.sdlxliff', 'fa senso'],
  ['it.po', 'Si prega di'],
  ['film.srt', 'informations'],
  ['page.html', 'informations'],
])('underlines the calque in %s', async (file, calque) => {
  await editor.open(file);
  await expect.poll(() => editor.underlines()).toEqual([calque]);
});

test('underlines as the user types, and stops once the wording is mended', async () => {
  await editor.open('typed.md');
  await editor.status.waitFor();
  await editor.goToLine(5);
  await editor.type('We need the informations');
  await expect.poll(() => editor.underlines()).toEqual(['informations']);
  await editor.page.keyboard.press('Backspace');
  await expect.poll(() => editor.underlines()).toEqual([]);
});

test('checks an untitled file', async () => {
  await editor.run('File: New Untitled Text File');
  await editor.page.locator('.monaco-editor.focused[data-uri^="untitled:"]').waitFor();
  await editor.type(ENGLISH);
  await expect.poll(() => editor.underlines()).toEqual(['informations']);
});

test('a hover explains the finding, and its code opens the guide to cues, rendered', async () => {
  await editor.open('letter.txt');
  await expect.poll(() => editor.underlines()).toEqual(['informations']);
  const hover = await editor.hover('informations');
  await expect.poll(() => hover.locator('.markdown-hover').allInnerTexts()).toEqual([expect.stringMatching(/calque/i)]);

  await hover.locator('a.code-link').click();
  const isInSight = (heading) => Math.abs(heading.getBoundingClientRect().top) < innerHeight;
  await expect.poll(() => editor.panel.locator('#calque').evaluate(isInSight)).toBe(true);
});

test('gives XLIFF its own language mode, with source and target coloured apart', async () => {
  await editor.open('job.sdlxliff');
  await expect.poll(() => editor.page.locator('[id="status.editor.mode"]').innerText()).toContain('XLIFF');
  const styleOf = (words) => editor.page.locator('.view-line span span', { hasText: words }).getAttribute('class');
  await expect.poll(async () => (await styleOf('starts')) === (await styleOf('giorni'))).toBe(false);
});

test('leaves source code alone', async () => {
  await editor.open('letter.txt');
  await editor.status.waitFor();
  await editor.open('script.js');
  await editor.status.waitFor({ state: 'hidden' });
  expect(await editor.underlines()).toEqual([]);
});
