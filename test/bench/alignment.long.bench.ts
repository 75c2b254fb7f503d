// Made-up languages, whose vocabularies keep growing as real ones do.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generatedPairs, lineOf } from '../support/generatedBitext.ts';
import { runOurs, writeInBatches } from './processes.ts';
import { inScratchFolder } from './prose.ts';

export default (print) =>
  inScratchFolder((folder) => {
    const generated = (name, count, textOf) => {
      writeInBatches(join(folder, name), generatedPairs(count), textOf);
      return join(folder, name);
    };
    const time = (work, ...args) => {
      const { seconds, megabytes } = runOurs(join(folder, 'out'), ...args);
      print({ work, unit: 's', ours: seconds });
      print({ work: `${work}, peak memory`, unit: 'MB', ours: megabytes });
    };
    for (const count of [100_000, 1_000_000]) {
      time(`Align ${count.toLocaleString('en')} pairs`, 'align', '--tokenized', generated('pairs', count, lineOf));
    }
    for (const count of [10_000, 100_000]) {
      const documents = ['source', 'target'].map((side) => generated(side, count, (pair) => `${pair[side]}\n`));
      const work = `Align documents of ${count.toLocaleString('en')} sentences`;
      time(work, 'align-sentences', '--from', 'eo', '--to', 'el', '--lines', '--format', 'beads', ...documents);
      const right = readFileSync(join(folder, 'out'), 'utf8').match(/^\[(\d+)\]:\[\1\]$/gm).length;
      print({ work: `${work}, paired rightly`, unit: '%', ours: (100 * right) / count });
    }
  });
