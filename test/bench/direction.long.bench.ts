// How often `direction` is right on the parliament test files, as memories of whole speeches in random order.
import { readFileSync } from 'node:fs';
import { escapeUTF8 } from 'entities';
import { LANGUAGES, labelledFile, readLabelled } from '../../server/rebuild/corpora.ts';
import { seededRandom, shuffle } from '../../server/src/learning/random.ts';
import { tmx } from '../support/madeUpCorpus.ts';
import { runOurs } from './processes.ts';
import { inScratchFolder } from './prose.ts';
import { writerIn } from './sizes.ts';

const MOST_SPEECHES = 300;

export default (print) =>
  inScratchFolder((folder) => {
    const write = writerIn(folder);
    for (const language of LANGUAGES.filter((code) => code !== 'en')) {
      const units = unitsOf(language);
      const memory = write(
        'memory.tmx',
        tmx(
          ['en', language],
          units.map(({ pair }) => pair.map(escapeUTF8)),
        ),
      );
      for (const options of [[], ['--unordered']]) {
        const output = write('labels', '');
        runOurs(output, 'direction', memory, '--format', 'json', ...options);
        const labels = readFileSync(output, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line));
        const sure = labels.filter(({ original }) => original !== 'uncertain');
        const right = sure.filter(({ id, original }) => original === units[id.slice(1)].origLang);
        const work = `en-${language}, ${labels.length.toLocaleString('en')} units ${options}`.trim();
        print({ work: `${work}: labelled`, unit: '%', ours: (100 * sure.length) / labels.length });
        print({ work: `${work}: right of those`, unit: '%', ours: (100 * right.length) / sure.length });
      }
    }
  });

/** As many speeches of each direction. */
function unitsOf(language) {
  const random = seededRandom(1);
  const speeches = readLabelled(labelledFile('parliament', language, 'test')).filter(
    ({ texts }) => texts.en && texts[language],
  );
  const classes = ['en', language].map((code) => speeches.filter(({ origLang }) => origLang === code));
  const size = Math.min(MOST_SPEECHES, ...classes.map(({ length }) => length));
  return shuffle(
    classes.flatMap((all) => shuffle(all, random).slice(0, size)),
    random,
  ).flatMap(({ origLang, texts }) => texts.en.map((english, i) => ({ origLang, pair: [english, texts[language][i]] })));
}
