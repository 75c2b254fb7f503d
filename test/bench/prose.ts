import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { escapeUTF8 } from 'entities';
import { labelledFile, readLabelled } from '../../server/rebuild/corpora.ts';
import { xliff } from '../support/documents.ts';

export const wordsIn = (text) => text.split(/\s+/).length;

/** Sentences of English with their French, from the parliament training files; none comes twice. */
export const sentencePairs = () =>
  readLabelled(labelledFile('parliament', 'en', 'train')).flatMap(({ texts: { en = [], fr = [] } }) =>
    en.map((english, i) => [english, fr[i] ?? '']),
  );

/** Takes paragraphs off the front of `pairs` until they hold this many words. */
export function takeText(pairs, words) {
  let count = 0;
  const end = pairs.findIndex(([english]) => {
    count += wordsIn(english);
    return count >= words;
  });
  return pairs
    .splice(0, end + 1)
    .map(([english]) => `${english}\n\n`)
    .join('');
}

/** Units of up to twelve words, as in software and documentation, cut from the sentences so that they differ. */
export function largeXliff(pairs, count) {
  const twelves = (text) => text.match(/(?:\S+\s*){1,12}/g)?.map((piece) => escapeUTF8(piece.trim())) ?? [];
  const units = pairs.flatMap(([english, french]) => {
    const sources = twelves(french);
    return twelves(english).map((target, i) => [sources[i] ?? sources[0] ?? '', target]);
  });
  if (units.length < count) throw new Error(`The corpus gives only ${units.length} units.`);
  return xliff(units.slice(0, count).map((unit, id) => [id, ...unit])).replace(
    'source-language="de"',
    'source-language="fr"',
  );
}

export async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function inScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'translationese-bench-'));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
