// FAST_ALIGN names the folder that holds `fast_align` and `atools`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCorpusFile } from '../../server/rebuild/corpora.ts';
import { loadAligner } from '../../server/src/storage/alignment/aligners.ts';
import { peerPath, run, runOurs } from './processes.ts';
import { inScratchFolder } from './prose.ts';

export default (print) =>
  inScratchFolder((folder) => {
    const file = (name) => join(folder, name);
    const text = readCorpusFile('word-alignment/en-fr.bitext.gz');
    writeFileSync(file('hansards'), text);
    const { seconds } = runOurs(file('out'), 'align', '--tokenized', file('hansards'));
    print({ work: 'Align 100,000 Hansards pairs', unit: 's', ours: seconds, ...fastAlign(file) });
    print({ work: 'Align and chunk one new pair', unit: 'ms', ours: millisecondsAPair(text) });
  });

function fastAlign(file) {
  const folder = peerPath('FAST_ALIGN', 'fast_align');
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
