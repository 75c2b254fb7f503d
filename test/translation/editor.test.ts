import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CancellationTokenSource, CodeActionTriggerKind, LSPErrorCodes } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { folderWith } from '../support/cli.ts';
import { startServer, uriOf } from '../support/lsp.ts';
import { MARKS, PAIRS, tsv, xliff } from './material.ts';

const units = (target) => `<trans-unit id="1"><source>Open the red book.</source>${target}</trans-unit>
<trans-unit id="2"><source>Close the file.</source><target>Le mien.</target></trans-unit>`;

async function project(options = {}) {
  const folder = folderWith({ 'memory.tsv': tsv(PAIRS), 'translationese.json': '{"memories": ["memory.tsv"]}' });
  const server = await startServer({ folders: [folder], options });
  const document = await server.open(uriOf(folder, 'a.xlf'), xliff(units('')), 'xliff');
  const order = {
    engine: 'phrase',
    from: 'en',
    to: 'fr',
    parallel: [join(folder, 'memory.tsv')],
    out: join(folder, 'en-fr.translator'),
  };
  const atCursor = (words, triggerKind) => {
    const { start } = document.placeOf(words);
    const params = {
      textDocument: { uri: document.uri },
      range: { start, end: start },
      context: { diagnostics: [], triggerKind },
    };
    return server.request('textDocument/codeAction', params);
  };
  return { folder, server, document, order, atCursor };
}

test('says how to get a translator, trains one, and then drafts', async () => {
  const { folder, server, document, order, atCursor } = await project();
  const [advice] = await atCursor('red book');
  expect(advice.disabled.reason).toContain(
    'train-translator --from en --to fr --parallel MEMORY --output en-fr.translator',
  );
  expect(await server.request('translationese/translatorPlan', { uri: document.uri })).toMatchObject({
    folder,
    memories: order.parallel,
    from: 'en',
    to: 'fr',
  });

  const { summary } = await server.request('translationese/trainTranslator', { ...order, workDoneToken: 'training' });
  expect(summary[0]).toContain('170 pairs');
  expect(server.received('$/progress').some(({ value }) => value.percentage > 0)).toBe(true);

  const actions = await atCursor('red book');
  expect(actions[0].title).toBe('Draft “Ouvrez le livre rouge.”');
  expect(TextDocument.applyEdits(document.lines, actions[0].edit.changes[document.uri])).toBe(
    xliff(units(`<target ${MARKS}>Ouvrez le livre rouge.</target>`)),
  );

  // A translation is replaced only on a selection, and by an action that says so.
  expect(await atCursor('Le mien')).toEqual([]);
  expect((await document.actions('Le mien'))[0].title).toBe('Replace with the draft “Fermez le fichier.”');
  const { drafts } = await server.request('translationese/drafts', {
    uri: document.uri,
    range: document.placeOf('mien'),
  });
  expect(drafts[0].sentences[0].entries).toMatchObject([{ source: 'close the file .', target: 'fermez le fichier .' }]);
});

test('in VS Code a move of the cursor offers a command, and with no translator the action trains one', async () => {
  const { atCursor, server, order } = await project({ showsStatus: true });
  const commandsOf = (actions) => actions.map(({ command }) => command.command);
  expect(commandsOf(await atCursor('red', CodeActionTriggerKind.Automatic))).toEqual([
    'translationese.draftTranslation',
  ]);
  expect(commandsOf(await atCursor('red', CodeActionTriggerKind.Invoked))).toEqual(['translationese.trainTranslator']);

  const cancelling = new CancellationTokenSource();
  const begun = server.next('$/progress');
  const training = server.request('translationese/trainTranslator', { ...order, workDoneToken: 1 }, cancelling.token);
  await begun;
  cancelling.cancel();
  await expect(training).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
  expect(existsSync(order.out)).toBe(false);
});
