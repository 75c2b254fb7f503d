// Retakes the README's pictures in the real editor: `npm run screenshots [-- [--only NAME] "words to hover"]`.
import { parseArgs } from 'node:util';
import { Editor, sample } from './support/editor.ts';

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
const PHRASE = positionals[0] ?? 'With regard to';

async function shoot(
  name,
  viewport,
  arrange,
  { file = 'night-buses.txt', from = 'translated.en.txt', settings = {} } = {},
) {
  if (values.only && values.only !== name) return;
  const editor = new Editor();
  try {
    await editor.start({
      files: { [file]: sample(from) },
      settings: {
        'workbench.colorTheme': 'Dark Modern',
        'breadcrumbs.enabled': false,
        'editor.renderLineHighlight': 'none',
        'editor.occurrencesHighlight': 'off',
        'editor.hover.above': false,
        'editor.fontSize': 13,
        ...settings,
      },
      viewport,
      scale: 1.5,
    });
    await editor.open(file);
    await editor.status.waitFor();
    await editor.page.locator('.squiggly-info').first().waitFor();
    await arrange(editor);
    const { y } = await editor.page.locator('.part.editor').boundingBox();
    await editor.page.screenshot({ path: `media/screenshots/${name}.png`, clip: { x: 0, y, ...viewport } });
  } finally {
    await editor.close();
  }
}

await shoot('finding', { width: 1220, height: 660 }, async (editor) => {
  await editor.run('Translationese: Focus on Findings View');
  await editor.rows.first().waitFor();
  const underlined = await editor.underlines();
  const hover = await editor.hover(underlined.find((words) => words.includes(PHRASE)) ?? underlined[0]);
  await hover.locator('.markdown-hover').first().waitFor();
  await hover.getByText('Quick Fix').waitFor();
});

await shoot('report', { width: 1440, height: 940 }, async (editor) => {
  await editor.run('View: Toggle Primary Side Bar Visibility');
  await editor.run('Translationese: Toggle Sentence Shading');
  await editor.run('Translationese: Show Report');
  await editor.panel.locator('.chart svg').waitFor();
  await editor.page.locator('.view-overlays [class*="TextEditorDecorationType"]').first().waitFor();
});

await shoot(
  'alignment',
  { width: 1440, height: 900 },
  async (editor) => {
    await editor.run('View: Toggle Primary Side Bar Visibility');
    await editor.run('Translationese: Show Alignment');
    await editor.panel.locator('.links').waitFor();
    await editor.click('associata');
    await editor.panel.locator('.word.lit', { hasText: 'associata' }).waitFor();
    await (await editor.hover('save')).getByText('Translations').waitFor();
  },
  { file: 'camera-help.xlf', from: 'translated.it.xlf', settings: { 'editor.occurrencesHighlight': 'singleFile' } },
);
