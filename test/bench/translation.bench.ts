// Dutch to English. METIS-II is timed where DICTIONARY names a dictionary, and the metrics' peer where SACREBLEU names it.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readCorpusFile } from '../../server/rebuild/corpora.ts';
import { ENGINE_NAMES } from '../../server/src/protocol/translation.ts';
import { run, runOurs } from './processes.ts';

const PAIRS = 80_000;
const COPIES_SCORED = 20;
const { DICTIONARY, SACREBLEU } = process.env;

const pairsOf = (name) =>
  readCorpusFile(`parallel/${name}.tsv.gz`)
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t').reverse());

const PLACES = 'huis water park station kantoor bos strand museum hotel dorp plein veld kasteel'.split(' ');
const FIFTEEN_DAUGHTERS = `Hij werkt ${PLACES.map((place) => `bij het ${place}`).join(' ')}.`;

export default function (print) {
  const folder = mkdtempSync(join(tmpdir(), 'translationese-'));
  const file = (name, lines) => {
    writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
    return join(folder, name);
  };
  const tsv = (name, pairs) =>
    file(
      name,
      pairs.map((pair) => pair.join('\t')),
    );
  try {
    const training = [...pairsOf('tatoeba.en-nl.train'), ...pairsOf('gnome-help.en-nl')].slice(0, PAIRS);
    const [tuning, unseen] = [pairsOf('tatoeba.en-nl.dev'), pairsOf('tatoeba.en-nl.test')];
    const sources = unseen.map(([source]) => source);
    const longSentence = sources.join(' ').replace(/[.?!]/g, '').split(' ').slice(0, 200).join(' ');
    const parallel = ['--parallel', tsv('train.tsv', training), '--tune', tsv('dev.tsv', tuning)];
    const monolingual = [
      '--dictionary',
      DICTIONARY,
      '--target-corpus',
      file(
        'target.txt',
        training.map(([, target]) => target),
      ),
    ];
    const [model, output] = [join(folder, 'model'), join(folder, 'output.txt')];
    const translate = (lines) => runOurs(output, 'translate', '--model', model, '--lines', file('source.txt', lines));

    for (const engine of ENGINE_NAMES.filter((name) => name !== 'metis' || DICTIONARY)) {
      const material = engine === 'metis' ? monolingual : parallel;
      const trained = runOurs(
        output,
        'train-translator',
        '--engine',
        engine,
        '--from',
        'nl',
        '--to',
        'en',
        ...material,
        '--out',
        model,
      );
      const row = (work, unit, ours) => print({ work: `${engine}: ${work}`, unit, ours });
      row(`train on ${training.length.toLocaleString('en')} pairs`, 's', trained.seconds);
      row('peak memory in training', 'MB', trained.megabytes);
      row('load, and translate one word', 's', translate(['Ja.']).seconds);
      row('load, and translate a sentence of 200 words', 's', translate([longSentence]).seconds);
      row('load, and translate a clause of 15 daughters', 's', translate([FIFTEEN_DAUGHTERS]).seconds);
      row('load, and translate Tatoeba', 'sentences/s', sources.length / translate(sources).seconds);
    }

    const copies = (lines) => Array(COPIES_SCORED).fill(lines).flat();
    const drafts = file('drafts.txt', copies(readFileSync(output, 'utf8').replace(/\n$/, '').split('\n')));
    const reference = file('reference.txt', copies(unseen.map(([, target]) => target)));
    print({
      work: `Five metrics of ${(COPIES_SCORED * unseen.length).toLocaleString('en')} sentences`,
      unit: 's',
      ours: runOurs(output, 'metrics', drafts, '--reference', reference).seconds,
      peer: SACREBLEU && 'sacrebleu (three metrics)',
      theirs: SACREBLEU && run(output, SACREBLEU, reference, '-i', drafts, '-m', 'bleu', 'chrf', 'ter').seconds,
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
