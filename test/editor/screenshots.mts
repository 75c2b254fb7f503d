// Retakes the manual's pictures in the real editor: `npm run screenshots [-- NAME...]`.
import { tmx } from '../suggestions/fixtures.ts';
import { Editor, sample } from './support/editor.ts';

const MEMORY = [
  ['Save your photos before you reset the camera.', 'Salva le foto prima di ripristinare la fotocamera.'],
  ['Remember to save the album.', 'Ricorda di salvare l’album.'],
  ['You cannot save videos on this card.', 'Non è possibile salvare video su questa scheda.'],
  ['Choose where to save the copies.', 'Scegli dove salvare le copie.'],
  [
    'It makes sense to save your files before you update your phone.',
    'Conviene salvare i file prima di aggiornare il telefono.',
  ],
];

const editor = new Editor();

const SCENES = {
  async finding() {
    await editor.open('camera-help.xlf');
    await editor.run('Translationese: Focus on Findings View');
    await editor.rows.first().waitFor();
    const hover = await editor.hover('stiamo caricando');
    await hover.locator('.markdown-hover').first().waitFor();
    await hover.getByRole('button', { name: 'Quick Fix' }).waitFor();
  },
  async memory() {
    await editor.open('camera-help.xlf');
    await editor.click('salvare');
    await editor.run('Translationese: Search Translation Memories');
    await editor.panel.getByRole('region', { name: 'Concordance' }).locator('mark').first().waitFor();
  },
  async alignment() {
    await editor.open('camera-help.xlf');
    await editor.run('Translationese: Show Alignment');
    await editor.panel.locator('.links').waitFor();
    await editor.click('salvare');
    await editor.panel.locator('.word.lit', { hasText: 'salvare' }).waitFor();
    await (await editor.hover('finger')).getByText('Translations').waitFor();
  },
  async report() {
    await editor.open('night-buses.txt');
    await editor.run('Translationese: Toggle Sentence Shading');
    await editor.run('Translationese: Show Report');
    await editor.panel.locator('.chart svg').waitFor();
    await editor.page.locator('.view-overlays [class*="TextEditorDecorationType"]').first().waitFor();
  },
};

const wanted = process.argv.slice(2);
const viewport = { width: 1420, height: 860 };
try {
  await editor.start({
    files: {
      'camera-help.xlf': sample('translated.it.xlf'),
      'night-buses.txt': sample('translated.en.txt'),
      'client.tmx': tmx(MEMORY),
    },
    settings: {
      'workbench.colorTheme': 'Dark Modern',
      'breadcrumbs.enabled': false,
      'editor.renderLineHighlight': 'none',
      'editor.stickyScroll.enabled': false,
      'editor.fontSize': 13,
      'translationese.memories': ['client.tmx'],
    },
    viewport,
    scale: 1.5,
  });
  for (const [name, arrange] of Object.entries(SCENES)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    await editor.run('View: Close All Editors');
    if (await editor.page.locator('.part.sidebar').isVisible())
      await editor.run('View: Toggle Primary Side Bar Visibility');
    await arrange();
    const { y } = await editor.page.locator('.part.editor').boundingBox();
    await editor.page.screenshot({ path: `docs/screenshots/${name}.png`, clip: { x: 0, y, ...viewport } });
  }
} finally {
  await editor.close();
}
