import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CORPORA, readCorpusFile } from '../../server/rebuild/corpora.ts';
import { loadAligner } from '../../server/src/storage/alignment/dictionaries.ts';
import { generatedPairs, lineOf } from '../support/generatedBitext.ts';
import { run, runOurs, writeInBatches } from './processes.ts';

const HANSARDS = 'word-alignment/en-fr.bitext.gz';

export default function (print) {
  const folder = mkdtempSync(join(tmpdir(), 'translationese-bench-'));
  const file = (name) => join(folder, name);
  const ours = (...args) => runOurs(file('out'), ...args);
  try {
    if (existsSync(join(CORPORA, HANSARDS))) {
      const text = readCorpusFile(HANSARDS);
      writeFileSync(file('hansards'), text);
      const { seconds } = ours('align', '--tokenized', file('hansards'));
      print({ work: 'Align 100,000 Hansards pairs', unit: 's', ours: seconds, ...fastAlign(file) });
      print({ work: 'Align and chunk one new pair', unit: 'ms', ours: millisecondsAPair(text) });
    }
    for (const count of [100_000, 1_000_000]) {
      writeGenerated(file('generated'), count, lineOf);
      const { seconds, megabytes } = ours('align', '--tokenized', file('generated'));
      const work = `Align ${count.toLocaleString('en')} generated pairs`;
      print({ work, unit: 's', ours: seconds });
      print({ work: `${work}, peak memory`, unit: 'MB', ours: megabytes });
    }
    for (const count of [10_000, 100_000]) {
      for (const side of ['source', 'target']) writeGenerated(file(side), count, (pair) => `${pair[side]}\n`);
      const { seconds } = ours(
        'align-sentences',
        '--from',
        'eo',
        '--to',
        'el',
        '--lines',
        file('source'),
        file('target'),
      );
      print({ work: `Align documents of ${count.toLocaleString('en')} sentences`, unit: 's', ours: seconds });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function fastAlign(file) {
  const folder = process.env.FAST_ALIGN;
  if (!folder) return {};
  const direction = (name, ...flags) =>
    run(file(name), join(folder, 'fast_align'), '-i', file('hansards'), '-d', '-o', '-v', ...flags);
  const steps = [
    direction('forward'),
    direction('backward', '-r'),
    run(
      file('out'),
      join(folder, 'atools'),
      '-i',
      file('forward'),
      '-j',
      file('backward'),
      '-c',
      'grow-diag-final-and',
    ),
  ];
  return { peer: 'fast_align', theirs: steps.reduce((sum, { seconds }) => sum + seconds, 0) };
}

function millisecondsAPair(text) {
  const aligner = loadAligner({ source: 'en', target: 'fr' });
  const pairs = text.split('\n', 2000).map((line) => line.split(' ||| '));
  const start = performance.now();
  for (const [source, target] of pairs) aligner.align(source, target);
  return (performance.now() - start) / pairs.length;
}

const writeGenerated = (path, count, textOf) => writeInBatches(path, generatedPairs(count), textOf);
