import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { read } from '../../server/src/formats/formats.ts';
import { seededRandom } from '../../server/src/learning/random.ts';
import { splitMemory } from '../../server/src/studies/direction/memory.ts';
import { inTheLightOfNeighbours } from '../../server/src/studies/direction/neighbours.ts';
import { folderWith } from '../support/cli.ts';
import { tmx } from '../support/madeUpCorpus.ts';
import { runIn } from './study.ts';

const PAIRS = [
  ['One cat.', 'Un gatto.'],
  ['Two dogs.', 'Due cani.'],
  ['Three birds.', 'Tre uccelli.'],
  ['Four fish.', ''],
];
const each = (write) => PAIRS.map(([source, target], i) => write(source, target, i)).join('');
const sides = (source, target) => `<source>${source}</source><target>${target}</target>`;

test.each([
  [
    'tmx',
    tmx(['en', 'it'], PAIRS).replace('UTF-8', 'UTF-16').replace('<body>', '<body><!-- <tu> -->'),
    /encoding="UTF-8"/,
  ],
  [
    'xliff',
    `<xliff version="1.2"><file source-language="en" target-language="it"><body><group id="g">\n${each(
      (source, target, i) =>
        `  <trans-unit id="${i}" resname="a>b">${sides(source, target)}<note><![CDATA[</trans-unit>]]></note></trans-unit>\n`,
    )}</group></body></file></xliff>`,
    /<group id="g">\n {2}<trans-unit/,
  ],
  [
    'xliff',
    `<xliff version="2.0" srcLang="en" trgLang="it">${each(
      (source, target, i) =>
        `<file id="f${i}"><unit id="${i}"><segment>${sides(source, target)}</segment></unit></file>`,
    )}</xliff>`,
    /^<xliff[^>]*>(<file id="f."><unit.*?<\/file>)+<\/xliff>$/,
  ],
  [
    'po',
    `msgid ""\nmsgstr "Language: it\\n"\n"Content-Type: text/plain; charset=ISO-8859-1\\n"\n\n${each(
      (source, target, i) => `#: main.c:${i}\nmsgid "${source}"\nmsgstr "${target}"\n\n`,
    )}`,
    /Language: it[\s\S]*charset=UTF-8[^#]*#: main/,
  ],
  ['tsv', `en\tit\r\n${each((source, target) => `${source}\t${target}\r\n`)}`, /^en\tit\r\n/],
  ['csv', `en;it\n${each((source, target) => `"${source}";${target}\n`)}`, /^\uFEFFen;it\n"/],
])('%s is split into sound files that share out its units', (format, text, frame) => {
  const units = read(text, format)
    .segments.filter(({ skipped }) => !skipped)
    .map((segment, i) => ({ segment, original: i === 1 ? 'it' : 'en', probability: 0.5 }));
  const parts = splitMemory({ text, format, units }).map((part) => {
    const { segments, problems } = read(part.text.replace(/^\uFEFF/, ''), format);
    expect([problems, part.text]).toEqual([[], expect.stringMatching(frame)]);
    return [part.original, segments.map(({ source }) => source.text)];
  });
  expect(Object.fromEntries(parts)).toEqual({
    en: ['One cat.', 'Three birds.'],
    it: ['Two dogs.'],
    uncertain: ['Four fish.'],
  });
});

test('the command sums up a memory, and splits it in its own format', () => {
  const text = `en\tit\n${each((source, target) => `${source}\t${target}\n`)}`;
  const folder = folderWith({ 'memory.tsv': text });
  expect(runIn(folder, 'direction memory.tsv').stdout).toMatch(/^Original +Units[\s\S]*One cat\.[\s\S]*\n3 units: /);
  runIn(folder, 'direction memory.tsv --split parts');
  const lines = readdirSync(join(folder, 'parts')).flatMap((name) => {
    expect(name).toMatch(/^memory\.((en|it)-original|uncertain)\.tsv$/);
    return readFileSync(join(folder, 'parts', name), 'utf8').split('\n');
  });
  expect(new Set(lines)).toEqual(new Set(text.split('\n')));
});

test('neighbours outvote a unit in a memory of long runs, and not in one that has no order', () => {
  const signs = (odds) => inTheLightOfNeighbours(odds).map((probability) => Math.sign(probability - 0.5));
  const runs = Array.from({ length: 200 }, (_, i) => (i < 100 ? 1 : -1));
  expect(signs(runs.map((sign, i) => (i % 10 === 5 ? -sign : sign)))).toEqual(runs);
  const random = seededRandom(1);
  const shuffled = runs.map(() => (random() < 0.5 ? 1 : -1));
  expect(signs(shuffled.map((sign) => 2 * sign))).toEqual(shuffled);
});
