// Dutch to English. DICTIONARY names a dictd index for METIS-II, and SACREBLEU the metrics' peer.
import { readFileSync } from 'node:fs';
import { ENGINE_NAMES } from '../../server/src/protocol/translation.ts';
import { peerPath, run, runOurs } from './processes.ts';
import { inScratchFolder, sentencePairs } from './prose.ts';
import { dutchPairs, printGrowth, SCALES, tabbed, writerIn } from './sizes.ts';

const PLACES = 'huis water park station kantoor bos strand museum hotel dorp plein veld kasteel'.split(' ');
const FIFTEEN_DAUGHTERS = `Hij werkt ${PLACES.map((place) => `bij het ${place}`).join(' ')}.`;

export default (print) =>
  inScratchFolder(async (folder) => {
    const write = writerIn(folder);
    const output = write('output.txt', '');
    const time = (...args) => 1000 * runOurs(output, ...args).seconds;
    const dictionary = peerPath('DICTIONARY', 'METIS-II');
    const engines = ENGINE_NAMES.filter((name) => name !== 'metis' || dictionary);
    const training = [...dutchPairs('tatoeba.en-nl.train'), ...dutchPairs('gnome-help.en-nl')];
    const [tuning, unseen] = [dutchPairs('tatoeba.en-nl.dev'), dutchPairs('tatoeba.en-nl.test')];
    const sources = unseen.map(([source]) => source);

    const model = (engine, scale = SCALES.at(-1)) => `${folder}/${engine}.${scale}`;
    function train(engine, scale) {
      const pairs = training.slice(0, 8000 * scale);
      const material =
        engine === 'metis'
          ? [
              '--dictionary',
              dictionary,
              '--target-corpus',
              write(
                'en.txt',
                pairs.map(([, target]) => target),
              ),
            ]
          : [
              '--parallel',
              write('train.tsv', tabbed(pairs)),
              '--tune',
              write('dev.tsv', tabbed(tuning.slice(0, 20 * scale))),
            ];
      return time(
        'train-translator',
        '--engine',
        engine,
        '--from',
        'nl',
        '--to',
        'en',
        ...material,
        '--output',
        model(engine, scale),
      );
    }
    const translate = (engine, lines) => time('translate', '--model', model(engine), '--lines', write('nl.txt', lines));
    const long = sentencePairs().map(([english]) => english);
    const scored = (scale) => damagedCopies(write, long.slice(0, 2000 * scale));
    await printGrowth(print, SCALES, [
      ...engines.flatMap((engine) => [
        [
          `train-translator --engine ${engine}`,
          engine === 'metis' ? '8,000 sentences' : '8,000 pairs, 20 to tune on',
          (scale) => train(engine, scale),
        ],
        [
          `translate (${engine})`,
          '100 sentences, after 80,000 pairs',
          (scale) => translate(engine, sources.slice(0, 100 * scale)),
        ],
      ]),
      ['transfer-rules', 'paco, after 8,000 pairs', (scale) => time('transfer-rules', model('paco', scale))],
      ['metrics', '2,000 sentences', (scale) => time('metrics', ...scored(scale).toSpliced(1, 0, '--reference'))],
    ]);

    const inputs = {
      'one word': 'Ja.',
      'a sentence of 200 words': sources.join(' ').replace(/[.?!]/g, '').split(' ').slice(0, 200).join(' '),
      'a clause of 15 daughters': FIFTEEN_DAUGHTERS,
    };
    for (const engine of engines) {
      for (const [name, text] of Object.entries(inputs)) {
        print({ work: `${engine}: load, and translate ${name}`, unit: 'ms', ours: translate(engine, [text]) });
      }
    }

    const sacrebleu = peerPath('SACREBLEU', 'sacrebleu');
    if (!sacrebleu) return;
    translate('phrase', sources);
    const drafts = [
      write('drafts.txt', readFileSync(output, 'utf8')),
      write(
        'wanted.txt',
        unseen.map(([, it]) => it),
      ),
    ];
    const sets = {
      '1,000 drafts of Tatoeba sentences': drafts,
      '20,000 short sentences': damagedCopies(
        write,
        training.slice(0, 20_000).map(([, english]) => english),
      ),
      '2,000 long sentences': scored(1),
    };
    for (const [name, [outputs, reference]] of Object.entries(sets)) {
      print({
        work: `BLEU, chrF and TER of ${name}`,
        unit: 'ms',
        ours: time('metrics', outputs, '--reference', reference, '--metrics', 'bleu', 'chrf', 'ter'),
        peer: 'sacrebleu',
        theirs: 1000 * run(output, sacrebleu, reference, '-i', outputs, '-m', 'bleu', 'chrf', 'ter').seconds,
      });
    }
  });

/** Files of the sentences with words dropped and moved, and of the sentences as they were. */
function damagedCopies(write, sentences) {
  const damaged = sentences.map((text) => text.replace(/(\S+) (\S+) (\S+ \S+) \S+((?: \S+){0,5})/g, '$2 $1 $3 the$4'));
  return [write(`${sentences.length}.damaged`, damaged), write(`${sentences.length}.reference`, sentences)];
}
