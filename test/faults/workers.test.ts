import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.ts';
import { ENGLISH } from '../support/documents.ts';
import { startServer, uriOf } from '../support/lsp.ts';

/** Ends each worker when it is given its task, for as long as the file `crashing` is there. */
const SABOTAGE = `const { parentPort } = require('node:worker_threads');
if (parentPort && require('node:fs').existsSync(__dirname + '/crashing')) {
  const on = parentPort.on;
  parentPort.on = (event, listener) => on.call(parentPort, event, event === 'message' ? () => process.exit(1) : listener);
}`;

test('a crashed worker fails its request with a message, and the next one is served', async () => {
  const folder = folderWith({ 'sabotage.cjs': SABOTAGE, crashing: '', 'a.txt': ENGLISH });
  const server = await startServer({ folders: [folder], nodeOptions: ['--require', join(folder, 'sabotage.cjs')] });
  const lookUp = () => server.request('translationese/lookUp', { dictionary: 'en-it', word: 'file' });
  await expect(lookUp()).rejects.toThrow(/^A worker stopped unexpectedly/);
  const [{ problems }] = await server.request('translationese/workspaceFindings', {});
  expect(problems).toEqual([{ kind: 'failed', message: expect.stringMatching(/^A worker stopped/) }]);

  rmSync(join(folder, 'crashing'));
  expect(JSON.stringify(await lookUp())).toContain('file');
  expect((await server.open(uriOf(folder, 'a.txt'), ENGLISH)).calques).toContain('informations');
});
