import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { escapeUTF8 } from 'entities';
import { labelledFile, readCorpusFile, readLabelled } from '../../server/rebuild/corpora.ts';
import { tmx, xliff } from '../suggestions/fixtures.ts';
import { sentencePairs } from './prose.ts';

/** The small input, the usual one and the large one, as shares of the usual. */
export const SCALES = [0.05, 1, 10];

/** Prints a row for each `[work, usual input, time]`, where `time` gives the milliseconds for one of the three `cases`. */
export async function printGrowth(print, cases, rows) {
  for (const [work, input, time] of rows) {
    const times = [];
    for (const it of cases) times.push(await time(it));
    print({ work, input, times });
  }
}

/** Gives a function that writes a file of text, or of lines, under the folder and returns its path. */
export const writerIn = (folder) => (name, content) => {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, Array.isArray(content) ? `${content.join('\n')}\n` : content);
  return path;
};

export const tabbed = (pairs) => pairs.map((pair) => pair.join('\t'));

/** Dutch with its English. */
export const dutchPairs = (name) =>
  readCorpusFile(`parallel/${name}.tsv.gz`)
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t').reverse());

/** A translator's folder at each scale: English and French from parliament, as every kind of file that the product reads. */
export function projects(scratch) {
  const all = sentencePairs().filter((pair) => pair.every(Boolean));
  const speeches = readLabelled(labelledFile('parliament', 'en', 'train')).filter(
    ({ origLang, texts }) => texts.en && texts.fr && ['en', 'fr'].includes(origLang),
  );
  return SCALES.map((scale) => {
    const folder = join(scratch, `${scale}`);
    const write = writerIn(folder);
    const pairs = all.slice(0, 2000 * scale);
    const escaped = pairs.map((pair) => pair.map(escapeUTF8));
    const words = [0, 1].map((side) => [...new Set(pairs.flatMap((pair) => pair[side].match(/\p{Ll}+/gu) ?? []))]);
    const stride = Math.floor(speeches.length / Math.max(60, 200 * scale));
    const records = speeches.filter((_, i) => i % stride === 0);
    return {
      scale,
      folder,
      write,
      pairs,
      words,
      path: (name) => join(folder, name),
      english: write(
        'en.txt',
        pairs.map(([english]) => `${english}\n`),
      ),
      french: write(
        'fr.txt',
        pairs.map(([, french]) => `${french}\n`),
      ),
      job: write('job.xlf', xliff(escaped, 'en', 'fr')),
      memory: write('memory.tmx', tmx(escaped, 'en', 'fr')),
      manifest: write(
        'speeches.jsonl',
        records.map((record) => JSON.stringify(record)),
      ),
    };
  });
}
