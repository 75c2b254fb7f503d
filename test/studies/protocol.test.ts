import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver';
import { folderWith } from '../support/cli.ts';
import { startServer } from '../support/lsp.ts';
import { asFiles, madeUpTexts } from '../support/madeUpCorpus.ts';
import { study } from './study.ts';

async function savedStudy(texts, experiments) {
  const folder = folderWith(asFiles(texts));
  const server = await startServer({ folders: [folder], options: { trusted: true } });
  const path = join(folder, 'my.study.json');
  const corpus = { original: [join(folder, 'original')], translated: [join(folder, 'translated')] };
  await server.request('translationese/saveStudy', {
    path,
    study: { version: 1, language: 'en', corpus, experiments },
  });
  return { folder, server, path };
}

test("the editor's study gives what the command line gives", async () => {
  const { folder, server, path } = await savedStudy(madeUpTexts(), ['baroni', 'sources']);
  const { tables, warnings } = await server.request('translationese/runStudy', { path });
  expect(study(folder, 'run my.study.json')).toMatchObject(
    Object.fromEntries(tables.map(({ id, rows }) => [id, rows])),
  );
  expect(warnings).toEqual([expect.stringMatching(/“sources” was not run/)]);
});

test('a study reports progress, leaves the server free, and stops when cancelled', async () => {
  const { server, path } = await savedStudy(madeUpTexts({ count: 400, sentences: 60 }), [
    'baroni',
    'removal',
    'kurokawa',
  ]);
  const cancelling = new CancellationTokenSource();
  const begun = server.next('$/progress', ({ value }) => value.percentage > 0);
  const running = server.request('translationese/runStudy', { path, workDoneToken: 'a' }, cancelling.token);
  await Promise.race([begun, running]);
  expect(await Promise.race([running, server.request('translationese/languages', {})])).toContain('en');
  cancelling.cancel();
  await expect(running).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
});

test('each reader has an order of their own, and goes on where they stopped', async () => {
  const { server, path } = await savedStudy(madeUpTexts(), []);
  const testOf = (name) => server.request('translationese/blindTest', { path, name });
  const [first, second] = (await Promise.all(['A', 'B'].map(testOf))).map(({ texts }) => texts.map(({ id }) => id));
  expect(first).not.toEqual(second);
  expect(first.toSorted()).toEqual(second.toSorted());
  for (const id of first.slice(0, 2)) {
    await server.request('translationese/recordAnswers', {
      path,
      reader: { name: 'A', judgements: { [id]: 'original' } },
    });
  }
  expect(Object.keys((await testOf('A')).reader.judgements).sort()).toEqual(first.slice(0, 2).sort());
});

test('a workspace that is not trusted runs no study', async () => {
  const server = await startServer();
  await expect(server.request('translationese/runStudy', { path: 'my.study.json' })).rejects.toThrow(/trusted/);
});
