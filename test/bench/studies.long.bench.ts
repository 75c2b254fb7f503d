// As many sentence pairs as Kurokawa et al. classified, and a sixth as many to show how the cost grows.
import { join } from 'node:path';
import { seededRandom } from '../../server/src/learning/random.ts';
import { generatedPairs } from '../support/generatedBitext.ts';
import { runOurs, writeInBatches } from './processes.ts';
import { inScratchFolder } from './prose.ts';

const FILES = 6;
const PAIRS_A_FILE = 300_000;
const BLOCK = 20;
const STUDY =
  'study kurokawa --lang eo --other-lang el --sides both --units sentences --representations form --lengths 2 --manifest';

export default (print) =>
  inScratchFolder((folder) => {
    const paths = Array.from({ length: FILES }, (_, i) => join(folder, `${i}.jsonl`));
    for (const [i, path] of paths.entries()) {
      writeInBatches(path, generatedBlocks(PAIRS_A_FILE, i + 1), (row) => `${JSON.stringify(row)}\n`);
    }
    for (const files of [1, FILES]) {
      const { seconds, megabytes } = runOurs(join(folder, 'out'), ...STUDY.split(' '), ...paths.slice(0, files));
      const work = `10 folds of ${(files * PAIRS_A_FILE).toLocaleString('en')} generated sentence pairs, both sides`;
      print({ work, unit: 's', ours: seconds });
      print({ work: `${work}, peak memory`, unit: 'MB', ours: megabytes });
    }
  });

/** Blocks of pairs whose source, where it is the translation, now and then lacks a frequent word. */
function* generatedBlocks(count, seed) {
  const random = seededRandom(seed);
  let block = [];
  for (const pair of generatedPairs(count, seed)) {
    if (block.push(pair) < BLOCK) continue;
    const origLang = random() < 0.5 ? 'eo' : 'el';
    const thinned = (text) =>
      text.replace(/ [b-g].(?= )/g, (word) => (origLang === 'el' && random() < 0.5 ? '' : word));
    const texts = { eo: block.map(({ source }) => thinned(source)), el: block.map(({ target }) => target) };
    yield { origLang, group: Math.floor(2000 * random()), texts };
    block = [];
  }
}
