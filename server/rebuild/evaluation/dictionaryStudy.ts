// Writes the English-Portuguese inputs of the studies in docs/dictionaries.md: `tsx server/rebuild/evaluation/dictionaryStudy.ts FOLDER`.
import { join } from 'node:path';
import { tsvLines } from '../../src/formats/writers/tsv.ts';
import { writeAtomically } from '../../src/storage/files/atomicWrite.ts';
import { labelledFile, parallelTexts } from '../corpora.ts';

const PARLIAMENT = labelledFile('parliament', 'pt', 'train');

const CORPORA = {
  parliament: () => parallelTexts(PARLIAMENT, 'en', 'pt'),
  technical: () =>
    ['python-docs', 'gnome-help'].flatMap((name) => parallelTexts(`parallel/${name}.en-pt.tsv.gz`, 'en', 'pt')),
  'from-english': () => parallelTexts(PARLIAMENT, 'en', 'pt', 'en'),
  'from-portuguese': () => parallelTexts(PARLIAMENT, 'en', 'pt', 'pt'),
};

const COLOURS = {
  en: `black blacks blue blues brown colour colours color colors coloured colored crimson cyan golden gray green greens grey
    magenta orange pink purple red reds silver violet white whites yellow`,
  pt: `amarelo amarela amarelos amarelas azul azuis branco branca brancos brancas castanho castanha ciano cinza cinzento
    cinzenta cinzentos cinzentas colorido colorida coloridos coloridas cor cores cor-de-rosa dourado dourada dourados douradas
    laranja magenta marrom negro negra negros negras prateado prateada preto preta pretos pretas rosa roxo roxa verde verdes
    vermelho vermelha vermelhos vermelhas violeta`,
};

const write = (name: string, lines: Iterable<string>) =>
  writeAtomically(join(process.argv[2] ?? '.', name), `${[...lines].join('\n')}\n`);

for (const [name, units] of Object.entries(CORPORA)) {
  write(`${name}.tsv`, tsvLines({ name, sourceLang: 'en', targetLang: 'pt', units: units() }));
}
for (const [language, words] of Object.entries(COLOURS)) write(`colours.${language}.txt`, words.split(/\s+/));
