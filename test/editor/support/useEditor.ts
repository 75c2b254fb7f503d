import { afterAll, afterEach, beforeAll } from 'vitest';
import { CUES } from '../../../server/src/protocol/findings.ts';
import { Editor } from './editor.ts';

// What the other cues find changes whenever the models are retrained.
const CALQUES_ONLY = Object.fromEntries(Object.keys(CUES).flatMap((cue) => (cue === 'calque' ? [] : [[cue, 'off']])));

/** One editor for the tests of a file; `options` are those of `Editor.start`. Each test starts with no file open. */
export function useEditor({ settings = {}, ...options } = {}) {
  const editor = new Editor();
  beforeAll(() => editor.start({ ...options, settings: { 'translationese.cues': CALQUES_ONLY, ...settings } }));
  afterEach(async ({ task }) => {
    const { page } = editor;
    if (task.result?.state === 'fail') await page.screenshot({ path: `.vscode-test/failed-${task.id}.png` });
    await page.keyboard.press('Escape');
    const tabs = page.locator('.editor-group-container .tab');
    for (let open = await tabs.count(); open > 0; open--) {
      await tabs.first().click();
      await editor.run('View: Revert and Close Editor');
      await tabs.nth(open - 1).waitFor({ state: 'detached' });
    }
  });
  afterAll(() => editor.close());
  return editor;
}
