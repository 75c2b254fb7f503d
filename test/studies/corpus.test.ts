import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.ts';
import { asFiles, conllu, jsonLines, MADE_UP, madeUpTexts, tmx } from '../support/madeUpCorpus.ts';
import { FOLDERS, named, refusal, runIn, study } from './study.ts';

const texts = madeUpTexts({ count: 12 });
const originalLanguage = ({ translated }) => (translated ? 'fr' : 'en');

test('folders, manifests and other formats give one corpus', () => {
  const rows = texts.map(
    (text) => `${text.name.replace('/', '\\')}.txt;EN-gb;${text.translated ? 'Français' : 'English'};\r\n`,
  );
  const folder = folderWith({
    ...asFiles(texts),
    ...Object.fromEntries(texts.map(({ name, lines }) => [`web/${name}.html`, `<p>${lines.join('</p><p>')}</p>`])),
    'sheet.csv': `\uFEFFMy corpus;;;\r\n\r\nFile;Language;Original Language;Group\r\n${rows.join('')};;;\r\n`,
    'inline.csv': `text,translated\n${texts.map(({ text, translated }) => `"${text}",${translated ? 'Yes' : 'no'}\n`).join('')}`,
    'held.jsonl.gz': gzipSync(
      jsonLines(texts.map((text) => ({ origLang: originalLanguage(text), texts: { en: text.lines } }))),
    ),
  });
  const expected = study(folder, `inspect ${FOLDERS}`);
  expect(expected.warnings).toEqual([]);
  expect(named(expected.corpus, 'all')).toMatchObject({ texts: 12, sentences: 240, groups: 12 });
  const forms = [
    '--original web/original --translated web/translated',
    ...['sheet.csv', 'inline.csv', 'held.jsonl.gz'].map((name) => `--manifest ${name}`),
  ];
  for (const form of forms)
    expect(study(folder, `inspect --lang en ${form}`).fingerprint, form).toBe(expected.fingerprint);
});

test('a language without a tagger has word forms, and in CoNLL-U has everything', () => {
  const made = madeUpTexts({ count: 12, language: MADE_UP });
  const tagged = Object.fromEntries(made.map(({ name, tagged }) => [`ud/${name}.conllu`, conllu(tagged)]));
  const folder = folderWith({ ...asFiles(made), ...tagged });
  const plain = study(folder, 'baroni --lang zz --original original --translated translated');
  expect(plain.classifiers.map(({ representation }) => representation)).toEqual(Array(6).fill('form'));
  expect(plain.warnings[0]).toMatch(/no tagger for “zz”/);
  const corpus = '--lang zz --original ud/original --translated ud/translated';
  expect(study(folder, `baroni ${corpus}`).classifiers).toHaveLength(24);
  const [line] = study(folder, `concordance ${corpus} --representation pos`, 'ADV DET').lines;
  expect(line.match).toMatch(/^Dastro k.$/);
  expect(readFileSync(line.file, 'utf8').split('\n')[line.range.start.line]).toMatch(/^1\tDastro/);
  expect(refusal(folder, 'study inspect --lang zz --original original --translated ud/translated')).toMatch(
    /all the texts in CoNLL-U/,
  );
});

test('two long memories are cut into blocks, whichever side each names first', () => {
  const [english, other] = [undefined, MADE_UP].map((language) => madeUpTexts({ count: 2, sentences: 300, language }));
  const folder = folderWith({
    'a.tmx': tmx(
      ['zz', 'en'],
      english[0].lines.map((line, i) => [other[1].lines[i], line]),
    ),
    'b.tmx': tmx(
      ['en', 'zz'],
      english[1].lines.map((line, i) => [line, other[0].lines[i]]),
    ),
  });
  const result = study(
    folder,
    'kurokawa --lang en --other-lang zz --bilingual en=a.tmx zz=b.tmx --representations form --lengths 1',
  );
  expect(named(result.corpus, 'translated')).toMatchObject({ sentences: 300, originalLanguages: 'zz' });
  expect(result.warnings.join()).toMatch(/cut into passages.*one file or group/);
  const accuracies = Object.fromEntries(result.sentences.map(({ side, accuracy }) => [side, accuracy]));
  expect(Math.min(accuracies.en, accuracies.zz, accuracies.both)).toBeGreaterThan(70);
  expect(result.blocks.find(({ side, weighting }) => side === 'both' && weighting === 'counts').accuracy).toBe(100);
});

test('a manifest may hold both sides of each text', () => {
  const other = madeUpTexts({ count: 12, language: MADE_UP });
  const rows = texts.map(({ lines, translated }, i) => ({
    origLang: translated ? 'zz' : 'en',
    texts: { en: lines, zz: other[i].lines },
  }));
  const { corpus } = study(
    folderWith({ 'm.jsonl': jsonLines(rows) }),
    'inspect --lang en --other-lang zz --manifest m.jsonl',
  );
  const tokens = other.slice(6).flatMap(({ tagged }) => tagged.flat()).length;
  expect(named(corpus, 'translated')).toMatchObject({ texts: 6, sentences: 120, 'tokens-zz': tokens });
});

test('duplicates, imbalance, typography and stray files are named', () => {
  const quoted = texts.map((text) => ({
    ...text,
    text: text.text.replace(/\w+(?=\.)/g, text.translated ? '“$&”' : '$&'),
  }));
  const folder = folderWith({
    ...asFiles(quoted.slice(0, 8)),
    'translated/copy.txt': `A new first sentence stands here.\n\n${texts[0].text.toUpperCase()}`,
    'original/scan.pdf': '%PDF',
    'original/empty.txt': '\n',
    'original/italiano.txt': readFileSync('media/samples/native.it.txt'),
  });
  const { stderr, status } = runIn(folder, `study inspect ${FOLDERS}`);
  expect(status).toBe(0);
  expect(stderr).toMatch(/both the originals and the translations: original\/000.txt and translated\/copy.txt/);
  expect(stderr).toMatch(/Imbalance: 7 originals and 3 translations/);
  expect(stderr).toMatch(/curly quotation marks \(0 in originals/);
  for (const name of ['scan.pdf', 'empty.txt', 'italiano.txt (it)']) expect(stderr).toContain(name);
});

test('a row whose text is empty is left out, and named', () => {
  const rows = texts.map(({ text, translated }, i) => ({ text: i === 1 ? '' : text, translated }));
  const csv = `text,translated\n${rows.map(({ text, translated }) => `"${text}",${translated}\n`).join('')}`;
  const folder = folderWith({ 'm.jsonl': jsonLines(rows), 'm.csv': csv });
  for (const name of ['m.jsonl', 'm.csv']) {
    const { warnings } = study(folder, `inspect --lang en --manifest ${name}`);
    expect(warnings).toEqual([`Left out: 1 text with no words in “en”: ${name}#2.`]);
  }
});

test('character references are read as their characters, and stray symbols are named', () => {
  const apostrophes = (mark) =>
    texts.map(({ text, translated }) => ({ translated, text: text.replaceAll('.', `${translated ? mark : '’'}s.`) }));
  const folder = folderWith({
    'clean.jsonl': jsonLines(apostrophes('’')),
    'escaped.jsonl': jsonLines(apostrophes('&rsquo;')),
    'tokenised.jsonl': jsonLines(apostrophes(' & # x02BC; ')),
    'stray.jsonl': jsonLines(apostrophes(' ¶ ')),
  });
  const inspect = (name) => study(folder, `inspect --lang en --manifest ${name}.jsonl`);
  const { fingerprint, warnings } = inspect('clean');
  expect(warnings).toEqual([]);
  for (const [name, reference] of [
    ['escaped', '&rsquo;'],
    ['tokenised', '& # x02BC;'],
  ]) {
    const result = inspect(name);
    expect(result.fingerprint).toBe(fingerprint);
    expect(result.warnings[0]).toContain(
      `“${reference}” in ${name}.jsonl#7, are read as their characters (0 in originals, 120 in`,
    );
  }
  expect(inspect('stray').warnings.join()).toContain('“¶” (0 in originals, 120 in translations)');
});

test("a group's texts are joined and cut evenly, and no word is lost", () => {
  const rows = texts.map((text, i) => ({ text: text.text, origLang: originalLanguage(text), group: i % 2 }));
  const folder = folderWith({ 'm.jsonl': jsonLines(rows) });
  const [whole, cut] = ['', ' --words 400'].map((option) =>
    named(study(folder, `inspect --lang en --manifest m.jsonl${option}`).corpus, 'all'),
  );
  expect(cut).toMatchObject({ texts: 8, words: whole.words, sentences: whole.sentences });
});

test('a saved study moves with its corpus, reruns identically and exports', () => {
  const risky = texts.map((text) => ({ ...text, text: text.translated ? `${text.text}\n= <b> =\n` : text.text }));
  const folder = folderWith(asFiles(risky, 'here/'));
  const corpus = '--lang en --original here/original --translated here/translated';
  const { study: _, ...first } = study(folder, `keyness ${corpus} --seed 7 --ratio 0.7 --save here/my.study.json`);
  renameSync(join(folder, 'here'), join(folder, 'there'));
  expect(study(folder, 'run there/my.study.json --export out')).toMatchObject(first);

  const exported = (name) => readFileSync(join(folder, 'out', name), 'utf8');
  expect(readdirSync(join(folder, 'out'))).toEqual(
    expect.arrayContaining(['corpus.csv', 'keynessForm1-1.svg', 'study.json']),
  );
  expect(exported('keynessForm1.csv')).toContain(`"'=","translated"`);
  expect(exported('keynessForm1-1.svg')).toMatch(/^<svg xmlns[\s\S]*>&lt;</);
  expect(exported('study.html')).toMatch(/Translationese \d.*seed 7[\s\S]*log-likelihood[\s\S]*<svg/);
  expect(exported('study.html')).not.toMatch(/<script|<link|<td><[^/]|NaN|undefined/);
});

test('an export replaces an earlier one, and no other file', () => {
  const manifest = `file,translated\n${texts.map(({ name, translated }) => `${name}.txt,${translated}\n`).join('')}`;
  const folder = folderWith({ ...asFiles(texts), 'corpus.csv': manifest });
  const exportTo = (place) => runIn(folder, `study inspect --lang en --manifest corpus.csv --export ${place}`);
  expect(['out', 'out', '.'].map((place) => exportTo(place).status)).toEqual([0, 0, 2]);
  expect(readFileSync(join(folder, 'corpus.csv'), 'utf8')).toBe(manifest);
});

test.each([
  ['study baroni --lang en --original original', /no translated text in “en”/],
  ['study baroni --lang en --original original --translated nowhere', /nowhere: There is no such/],
  ['study baroni --lang en --original original --translated translated/006.txt', /at least 4 texts of each class/],
  ['study baroni --lang en', /Name the corpus/],
  [`study baroni ${FOLDERS} --folds one`, /"folds" must be a number/],
  [`study sources ${FOLDERS}`, /10 translations from each of two languages/],
  [
    'study inspect --lang en --manifest unlabelled.jsonl',
    /unlabelled.jsonl, line 2: The row names no original language/,
  ],
  ['study inspect --lang en --manifest named.csv', /line 2: “Elvish” is not a language code/],
  ['study inspect --lang en --manifest original/000.txt', /needs a header/],
  ['study run later.study.json', /later.study.json, line 1.*"version" must be 1/],
  ['study run misspelt.study.json', /"fold" is not a known name/],
  [`study inspect ${FOLDERS} --save named.csv`, /named.csv exists/],
])('%s is refused', (command, message) => {
  const sound = { version: 1, language: 'en', corpus: {}, experiments: [] };
  const folder = folderWith({
    ...asFiles(texts),
    'unlabelled.jsonl': jsonLines([{ text: 'One.', origLang: 'en' }, { text: 'Two.' }]),
    'named.csv': 'text,original language\nOne.,Elvish\n',
    'later.study.json': JSON.stringify({ ...sound, version: 2 }),
    'misspelt.study.json': JSON.stringify({ ...sound, fold: 3 }),
  });
  expect(refusal(folder, command)).toMatch(message);
});
