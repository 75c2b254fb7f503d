import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { startHost } from './hosts.ts';
import { placeOf, setValue, wordsUnder } from './inPage.ts';

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'workbench.reduceMotion': 'on',
  'workbench.editor.enablePreview': false,
  // A panel may take the focus at any moment.
  'workbench.quickOpen.closeOnFocusLost': false,
  'window.menuStyle': 'custom',
  'window.dialogStyle': 'custom',
  'chat.disableAIFeatures': true,
  'security.workspace.trust.startupPrompt': 'never',
  'git.enabled': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'editor.autoClosingBrackets': 'never',
  'editor.autoClosingQuotes': 'never',
  'editor.autoSurround': 'never',
  'editor.minimap.enabled': false,
  'editor.quickSuggestions': { other: 'off' },
};
const WAIT_MS = 60_000;
const KEY_WAIT_MS = 5_000;
const LOOK_AGAIN_MS = 2_000;

export const sample = (name) => readFileSync(join('media/samples', name), 'utf8');

/** A real editor with the packaged extension, on a new folder that holds `files`. */
export class Editor {
  page;
  #root;
  #cleanUps = [];

  async start({ files = {}, settings = {}, viewport = { width: 1400, height: 900 }, scale = 1, restricted = false }) {
    this.#root = mkdtempSync(join(tmpdir(), 'translationese-'));
    this.#cleanUps.push(() => rmSync(this.#root, { recursive: true, force: true, maxRetries: 10 }));
    this.write('../profile/User/settings.json', JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
    mkdirSync(this.path(), { recursive: true });
    for (const [name, content] of Object.entries(files)) this.write(name, content);

    const onClose = (cleanUp) => this.#cleanUps.unshift(cleanUp);
    const flags = restricted ? [] : ['--disable-workspace-trust'];
    this.page = await startHost({
      folder: this.path(),
      profile: this.path('../profile'),
      viewport,
      scale,
      flags,
      onClose,
    });
    this.page.setDefaultTimeout(WAIT_MS);
    await this.#ready();
  }

  /** Restarts the window, and with it the extension and its server. */
  async reload() {
    await Promise.all([this.page.waitForEvent('load'), this.run('Developer: Reload Window')]);
    await this.#ready();
  }

  /** The icon appears once the editor has read the extension's manifest. */
  #ready() {
    return this.page
      .locator('.activitybar [aria-label^="Translationese"]')
      .first()
      .waitFor({ timeout: 3 * WAIT_MS });
  }

  async close() {
    for (const cleanUp of this.#cleanUps.splice(0)) await cleanUp();
  }

  path(name = '') {
    return join(this.#root, 'project', name);
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  write(name, content) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  /** Runs a command by its full title in the palette. */
  run(title) {
    return this.#quickOpen(`>${title}`, title);
  }

  /** Opens a file of the folder, and waits until it has the focus. */
  async open(name) {
    await this.#quickOpen(this.path(name), name.split('/').at(-1));
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
  }

  async goToLine(line) {
    await this.#quickOpen(`:${line}`, new RegExp(`line ${line}\\b`));
    await this.page.locator('[id="status.editor.selection"]', { hasText: `Ln ${line},` }).waitFor();
  }

  /** Types once the text has the focus. */
  async type(text) {
    await this.page.locator('.editor-instance .monaco-editor.focused').waitFor();
    await this.page.keyboard.type(text);
  }

  /** Waits for the question with this title, and answers it with the text, or with what it proposes. */
  async answer(title, text) {
    const question = this.page.locator('.quick-input-title:visible', { hasText: title });
    const input = this.page.locator('.quick-input-box input');
    await question.waitFor();
    // A file dialog rewrites its box and moves its selection as it reads folders. So the text is set in one step, and
    // entered only once a later look finds it still there.
    const isClosed = () =>
      question.waitFor({ state: 'hidden', timeout: LOOK_AGAIN_MS }).then(
        () => true,
        () => false,
      );
    for (let left = WAIT_MS; left > 0; left -= LOOK_AGAIN_MS) {
      if (text === undefined || (await input.inputValue()) === text) await input.press('Enter');
      else await input.evaluate(setValue, text);
      if (await isClosed()) return;
    }
    throw new Error(`The question “${title}” took no answer.`);
  }

  /** Chooses from the open quick pick by label. A real click is lost if the list is redrawn between press and release. */
  pick(label) {
    const labels = this.page.locator('.quick-input-list .label-name:visible');
    return labels.getByText(label, { exact: true }).first().dispatchEvent('click');
  }

  /**
   * Opens the palette afresh until it has the entry: the key is lost if it goes to a panel that is loading, and the
   * palette lists only the commands that were enabled when it opened.
   */
  async #quickOpen(query, label) {
    const input = this.page.locator('.quick-input-box input');
    const options = { timeout: KEY_WAIT_MS };
    for (const end = Date.now() + WAIT_MS; ;) {
      await this.page.keyboard.press('F1');
      try {
        await input.fill(query, options);
        await this.page.locator('.quick-input-list').getByText(label, { exact: true }).first().waitFor(options);
        break;
      } catch (error) {
        if (Date.now() > end) throw error;
        await this.page.keyboard.press('Escape');
      }
    }
    await this.pick(label);
  }

  /** Chooses from a menu or the light bulb's list. By keyboard, since a menu that has just opened takes no click. */
  async choose(title) {
    const item = this.page.locator('.action-widget .monaco-list-row, .monaco-menu .action-item', { hasText: title });
    do await item.hover({ force: true });
    while (!(await item.getAttribute('class')).includes('focused'));
    await this.page.keyboard.press('Enter');
  }

  /** The underlined words in sight, in the order of the text. */
  underlines() {
    return this.page.evaluate(wordsUnder, '.squiggly-info, .squiggly-warning, .squiggly-error');
  }

  highlights() {
    return this.page.evaluate(wordsUnder, '.wordHighlight');
  }

  selection() {
    return this.page.evaluate(wordsUnder, '.selected-text').then((lines) => lines.join(' '));
  }

  /** Rests the pointer on the first occurrence of `words` in sight, and gives the hover. */
  async hover(words) {
    const line = this.page.locator('.view-line', { hasText: words }).first();
    const { x, y } = await line.evaluate(placeOf, words);
    await this.page.mouse.move(x, y, { steps: 2 });
    return this.page.locator('.monaco-editor .monaco-hover:visible');
  }

  /** Puts the cursor into the first occurrence of `words` in sight. */
  async click(words) {
    await this.hover(words);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  get status() {
    return this.page.locator('.statusbar-item[id="translationese.translationese.status"]');
  }

  /** The rows of the Translationese side bar. */
  get rows() {
    return this.page.locator('.sidebar .customview-tree .monaco-list-row');
  }

  /** The page inside the one panel in sight. */
  get panel() {
    return this.page.frameLocator('iframe.webview:visible').frameLocator('#active-frame');
  }
}
