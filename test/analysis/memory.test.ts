import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { createAnalyser } from '../../server/src/analysis/analyser.ts';
import { bundledLibrary } from '../../server/src/storage/models/library.ts';
import { ENGLISH } from '../support/documents.ts';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function liveBytes() {
  collect();
  return process.memoryUsage().heapUsed;
}

test('replacing the whole text again and again keeps no old version alive', () => {
  const paragraphs = Array.from({ length: 20 }, () => ENGLISH);
  const text = () => [...paragraphs, `\`\`\`\n${'x'.repeat(1e6)}\n\`\`\``].join('\n');
  const document = createAnalyser(bundledLibrary()).open(text(), { format: 'markdown', language: 'en' });
  document.check();
  const before = liveBytes();
  for (let i = 0; i < paragraphs.length; i++) {
    paragraphs[i] = `Step ${i} is done. ${ENGLISH}`;
    document.update(text());
    document.check();
  }
  expect(liveBytes() - before).toBeLessThan(8e6);
  expect(document.check().words).toBe(400);
});
