import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readOwnModel } from '../../server/src/storage/models/ownModel.ts';
import { CLI, folderWith } from '../support/cli.ts';
import { startServer, uriOf } from '../support/lsp.ts';
import { asFiles, conllu, MADE_UP, madeUpTexts, tmx } from '../support/madeUpCorpus.ts';
import { FOLDERS, refusal, runIn } from './study.ts';

const corpus = (options) => asFiles(madeUpTexts({ count: 24, sentences: 100, ...options }));
const fresh = (language) => madeUpTexts({ count: 2, sentences: 40, language, seed: 9 });
const checked = (folder, paths) => JSON.parse(runIn(folder, `check ${paths} --format json`).stdout).files;
const configuration = (model) => JSON.stringify({ overrides: [{ files: ['mine'], model }] });

test('a model judges the files that it is chosen for, and no others', () => {
  const [, translation] = fresh();
  const folder = folderWith({ ...corpus(), ...asFiles(fresh(), 'mine/'), 'other.txt': translation.text });
  const [before] = checked(folder, 'other.txt');
  expect(runIn(folder, `train-model ${FOLDERS} --output en.model`).stdout).toMatch(
    /Trained on [\d,]+ words.*99% accuracy/,
  );
  writeFileSync(join(folder, 'translationese.json'), configuration('en.model'));
  const [original, translated] = checked(folder, 'mine');
  expect([original.verdict.label, translated.verdict.label]).toEqual(['original', 'translated']);
  expect(translated.findings.map(({ text }) => text).join()).toContain('Moreover');
  expect(checked(folder, 'other.txt')).toEqual([before]);

  writeFileSync(join(folder, 'en.model'), readFileSync(join(folder, 'en.model')).subarray(0, 5000));
  const { status, stderr } = runIn(folder, 'check mine');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/en\.model is damaged/)]);
});

test('a treebank and a corpus add an eighth language, to check, the editor and direction', async () => {
  const treebank = conllu(madeUpTexts({ count: 10, language: MADE_UP, seed: 5 }).flatMap(({ tagged }) => tagged));
  const [native, translation] = fresh(MADE_UP);
  const folder = folderWith({
    ...corpus({ language: MADE_UP }),
    ...asFiles([native, translation], 'mine/'),
    'zz.conllu': treebank,
    'translationese.json': configuration('zz.model'),
    'memory.tmx': tmx(
      ['yy', 'zz'],
      [...translation.lines, ...native.lines].map((line) => ['Yy &amp; yy.', line]),
    ),
  });
  const train = 'train-model --lang zz --original original --translated translated --output zz.model';
  expect(refusal(folder, train)).toMatch(/no tagger for “zz”. Give a treebank/);
  expect(runIn(folder, `${train} --treebank zz.conllu`).status).toBe(0);
  expect(checked(folder, 'mine')).toMatchObject([
    { language: 'zz', verdict: { label: 'original' } },
    { language: 'zz', verdict: { label: 'translated' } },
  ]);

  const server = await startServer({ folders: [folder] });
  const uri = uriOf(folder, 'mine/new.txt');
  await server.open(uri, translation.text);
  const { findings } = await server.request('translationese/findings', { uri });
  expect(findings.map(({ text }) => text).join()).toContain('Dastro');

  const { stdout, stderr } = runIn(folder, 'direction memory.tmx --model zz.model --format json');
  const labels = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).original);
  expect([labels[10], labels[70], stderr]).toEqual(['yy', 'zz', expect.stringMatching(/no model for “yy”/)]);
  runIn(folder, 'direction memory.tmx --model zz.model --split parts');
  const unitsOf = (name) => readFileSync(join(folder, name), 'utf8').match(/.*<tu .*/g);
  expect(unitsOf('parts/memory.yy-original.tmx')).toHaveLength(labels.filter((label) => label === 'yy').length);
  const parts = readdirSync(join(folder, 'parts')).flatMap((name) => unitsOf(`parts/${name}`));
  expect(parts.sort()).toEqual(unitsOf('memory.tmx').sort());
});

test('an eighth language has the abbreviations of its treebank, and the cues that its user writes', () => {
  const titled = (sentence) => [...sentence.slice(0, -1), ['gosp.', 'NOUN'], ['Mirko', 'PROPN'], ['.', 'PUNCT']];
  const sentences = madeUpTexts({ count: 10, language: MADE_UP, seed: 5 }).flatMap(({ tagged }) => tagged);
  const cues = (pattern) =>
    JSON.stringify({
      version: 1,
      classes: { link: ['dastro'] },
      rules: [{ cue: 'connective', pattern, advice: 'Try “sefto”.' }],
    });
  const folder = folderWith({
    ...corpus({ language: MADE_UP }),
    ...asFiles(fresh(MADE_UP).slice(1), 'mine/'),
    'zz.conllu': conllu(sentences.map((sentence, i) => (i % 20 ? sentence : titled(sentence)))),
    'cues.json': cues('@link'),
    'bad.json': cues('@links'),
    'translationese.json': configuration('zz.model'),
  });
  const train =
    'train-model --lang zz --original original --translated translated --treebank zz.conllu --output zz.model';
  expect(refusal(folder, `${train} --cues bad.json`)).toMatch(/bad\.json: .*links/);
  expect(runIn(folder, `${train} --cues cues.json`).status).toBe(0);
  expect(checked(folder, 'mine')[0].findings).toContainEqual(
    expect.objectContaining({ cue: 'connective', text: 'Dastro' }),
  );
  const { tagger } = readOwnModel(join(folder, 'zz.model'));
  expect(tagger.tag('Ko brenak lorim gosp. Mirko. Ka mirak tavim.').sentenceEnds).toHaveLength(2);
});

test('a full disk, or a kill as the model is written, leaves the old model whole', async () => {
  const cwd = folderWith({ ...corpus({ count: 8, sentences: 150 }), 'models/en.model': 'The old model.' });
  const [folder, model] = [join(cwd, 'models'), join(cwd, 'models/en.model')];
  const train = [CLI, ...`train-model ${FOLDERS} --output models/en.model`.split(' ')];
  // With a limit on the size of files, a write falls short just as on a full disk.
  const full = spawnSync('sh', ['-c', 'ulimit -f 2; exec "$@"', 'sh', process.execPath, ...train], { cwd });
  expect([full.status, `${full.stderr}`]).toEqual([2, expect.stringContaining('en.model: The file was not written.')]);
  expect([readdirSync(folder), readFileSync(model, 'utf8')]).toEqual([['en.model'], 'The old model.']);

  const training = spawn(process.execPath, train, { cwd, stdio: 'ignore' });
  const watcher = watch(folder, () => training.kill('SIGKILL'));
  await once(training, 'exit');
  watcher.close();
  const isOld = readFileSync(model, 'utf8') === 'The old model.';
  expect(isOld || readOwnModel(model).language === 'en').toBe(true);
});

test.each([
  ['one file a class', { count: 2, sentences: 1200 }, /fewer than 3 files or groups/],
  ['many tiny files', { count: 300, sentences: 6 }, /^$/],
])('%s still trains', (_, options, warning) => {
  const { status, stdout, stderr } = runIn(folderWith(corpus(options)), `train-model ${FOLDERS} --output en.model`);
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringMatching(/about \d\d% accuracy/),
    expect.stringMatching(warning),
  ]);
});

test.each([
  [{ sentences: 5 }, FOLDERS, /The originals hold \d+ words. A model needs at least 5,000/],
  [{}, '--lang en --translated translated', /no original text/],
  [{}, '--lang en --original original --translated original', /cannot tell the two classes apart/],
])('a corpus that is too small, one-sided or all alike is refused', (options, corpusOptions, message) => {
  const folder = folderWith(corpus(options));
  expect(refusal(folder, `train-model ${corpusOptions} --output en.model`)).toMatch(message);
  expect(readdirSync(folder)).not.toContain('en.model');
});
