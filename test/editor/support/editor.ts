import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { startHost } from './hosts.ts';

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

function setValue(input, value) {
  input.value = value;
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

export const sample = (name) => readFileSync(join('media/samples', name), 'utf8');

/** A real editor with the packaged extension, on a new folder that holds `files`. */
export class Editor {
  page;
  #root;
  #cleanUps = [];

  async start({ files = {}, settings = {}, viewport = { width: 1400, height: 900 }, scale = 1 }) {
    this.#root = mkdtempSync(join(tmpdir(), 'translationese-'));
    this.#cleanUps.push(() => rmSync(this.#root, { recursive: true, force: true, maxRetries: 10 }));
    this.write('../profile/User/settings.json', JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
    mkdirSync(this.path(), { recursive: true });
    for (const [name, content] of Object.entries(files)) this.write(name, content);

    const onClose = (cleanUp) => this.#cleanUps.unshift(cleanUp);
    this.page = await startHost({ folder: this.path(), profile: this.path('../profile'), viewport, scale, onClose });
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
  async run(title) {
    await this.#ask(`>${title}`);
    await this.pick(title);
  }

  /** Opens a file of the folder, and waits until it has the focus. */
  async open(name) {
    await this.#ask(this.path(name));
    await this.pick(name.split('/').at(-1));
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
  }

  async goToLine(line) {
    await this.#ask(`:${line}`);
    await this.page.locator('.quick-input-list .label-name', { hasText: new RegExp(`line ${line}\\b`) }).click();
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

  /** Chooses from the open quick pick by label. */
  async pick(label) {
    const labels = this.page.locator('.quick-input-list .label-name');
    await labels.getByText(label, { exact: true }).first().click();
  }

  async #ask(query) {
    const input = this.page.locator('.quick-input-box input');
    // A key is lost if it goes to a panel that is loading or closing, so it is pressed until the palette opens.
    for (let tries = 1; ; tries++) {
      await this.page.keyboard.press('F1');
      try {
        await input.waitFor({ timeout: KEY_WAIT_MS });
        return await input.fill(query);
      } catch (error) {
        if (tries * KEY_WAIT_MS >= WAIT_MS) throw error;
      }
    }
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

/** Runs in the page. The editor draws underlines and selections as boxes apart from the text. */
function wordsUnder(selector) {
  const characters = [];
  for (const line of document.querySelectorAll('.editor-instance .view-line')) {
    const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      for (let index = 0; index < node.length; index++) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        const { x, y, width, height } = range.getBoundingClientRect();
        characters.push({ text: node.data[index], x: x + width / 2, y: y + height / 2 });
      }
    }
  }
  // A selection's rounded corners are boxes of the same class, lying outside it.
  return [...document.querySelectorAll(`.editor-instance :is(${selector})`)]
    .filter((box) => !box.nextElementSibling?.classList.contains('monaco-editor-background'))
    .map((box) => box.getBoundingClientRect())
    .sort((a, b) => a.top - b.top || a.left - b.left)
    .map(({ left, right, top, bottom }) =>
      characters
        .filter(({ x, y }) => left < x && x < right && top < y && y < bottom)
        .map(({ text }) => text.replace(/[\s·]/, ' '))
        .join('')
        .replaceAll('\u200c', '')
        .trim(),
    )
    .filter(Boolean);
}

/** Runs in the page. */
function placeOf(line, words) {
  let offset = line.textContent.replace(/\s/g, ' ').indexOf(words) + 1;
  const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && offset >= walker.currentNode.length) offset -= walker.currentNode.length;
  const range = new Range();
  range.setStart(walker.currentNode, offset);
  range.setEnd(walker.currentNode, offset + 1);
  const { x, y, height } = range.getBoundingClientRect();
  return { x, y: y + height / 2 };
}
