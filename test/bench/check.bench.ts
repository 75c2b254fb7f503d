// `check` as CI runs it, from the start of the process to the end of its JSON report.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { labelledFile, readLabelled } from '../../server/rebuild/corpora.ts';
import { inScratchFolder, largeXliff, sentencePairs, takeText } from './prose.ts';

function check(path) {
  const start = performance.now();
  const report = execFileSync(process.execPath, ['dist/cli.js', 'check', '--format', 'json', path], {
    maxBuffer: 1 << 29,
  });
  const seconds = (performance.now() - start) / 1000;
  return { seconds, words: JSON.parse(report).files.reduce((sum, { words }) => sum + words, 0) };
}

/** No sentence comes twice, for a cache would flatter the figure. */
function englishSentences() {
  const records = ['fr', 'de', 'it', 'es'].flatMap((code) => readLabelled(labelledFile('parliament', code, 'train')));
  return [...new Set(records.flatMap(({ texts }) => texts.en ?? []))].map((sentence) => [sentence]);
}

export default (print) =>
  inScratchFolder((scratch) => {
    const sentences = englishSentences();
    for (const files of [10, 100, 1000]) {
      const folder = join(scratch, `${files}`);
      mkdirSync(folder);
      for (let i = 0; i < files; i++) writeFileSync(join(folder, `${i}.txt`), takeText(sentences, 2000));
      const { seconds, words } = check(folder);
      print({
        work: `Check a folder of ${files} files, ${words.toLocaleString('en')} words`,
        unit: 'words/s',
        ours: words / seconds,
      });
    }
    const large = join(scratch, 'large.xlf');
    writeFileSync(large, largeXliff(sentencePairs(), 50_000));
    const { seconds, words } = check(large);
    print({ work: `Check a 50,000-unit XLIFF file, ${words.toLocaleString('en')} words`, unit: 's', ours: seconds });
  });
