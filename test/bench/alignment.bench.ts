// FAST_ALIGN names the folder that holds `fast_align` and `atools`; without it, the peer is left out.
import { spawnSync } from 'node:child_process';
import { appendFileSync, closeSync, existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CORPORA, readCorpusFile } from '../../server/rebuild/corpora.ts';
import { loadAligner } from '../../server/src/storage/dictionaries.ts';
import { generatedPairs, lineOf } from '../support/generatedBitext.ts';

const HANSARDS = 'word-alignment/en-fr.bitext.gz';
const REPORT_MEMORY = `if (require('node:worker_threads').isMainThread)
  process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));`;

export default function (print) {
  const folder = mkdtempSync(join(tmpdir(), 'translationese-bench-'));
  const file = (name) => join(folder, name);
  writeFileSync(file('memory.cjs'), REPORT_MEMORY);
  const ours = (...args) =>
    run(file('out'), process.execPath, '--require', file('memory.cjs'), resolve('dist/cli.js'), ...args);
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

function run(output, command, ...args) {
  const descriptor = openSync(output, 'w');
  const start = performance.now();
  const { status, stderr } = spawnSync(command, args, { stdio: ['ignore', descriptor, 'pipe'], encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  closeSync(descriptor);
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return { seconds, megabytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024 };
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

function writeGenerated(path, count, textOf) {
  writeFileSync(path, '');
  let batch = '';
  for (const pair of generatedPairs(count)) {
    batch += textOf(pair);
    if (batch.length < 1 << 20) continue;
    appendFileSync(path, batch);
    batch = '';
  }
  appendFileSync(path, batch);
}
