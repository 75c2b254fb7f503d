// FUZZ_RUNS=5000 makes a long run.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { proseOf } from '../../server/src/formats/drafting/prose.ts';
import { partsOf } from '../../server/src/formats/drafting/slot.ts';
import { slotsIn, takesDrafts } from '../../server/src/formats/drafting/slots.ts';
import { formatOf, read } from '../../server/src/formats/formats.ts';
import { readConllu } from '../../server/src/grammar/conllu.ts';
import { EXTENSIONS } from '../../server/src/protocol/fileTypes.ts';
import { readBitext } from '../../server/src/storage/alignment/bitexts.ts';
import { importDictionary, openDictionary } from '../../server/src/storage/alignment/dictionaryImport.ts';
import { checkBatch } from '../../server/src/storage/checking/checkFile.ts';
import { readDocumentFile } from '../../server/src/storage/files/documents.ts';
import { readModel, writeModel } from '../../server/src/storage/models/modelFile.ts';
import { readOwnModel } from '../../server/src/storage/models/ownModel.ts';
import { Projects } from '../../server/src/storage/projects/projects.ts';
import { readAnswers } from '../../server/src/storage/studies/answers.ts';
import { readCorpusFile } from '../../server/src/storage/studies/corpusFile.ts';
import { readManifest } from '../../server/src/storage/studies/manifest.ts';
import { readStudyFile } from '../../server/src/storage/studies/studyFile.ts';
import { openMemory } from '../../server/src/storage/suggestions/memoryCache.ts';
import { readTranslator } from '../../server/src/storage/translator/translatorFile.ts';
import { InputError } from '../../server/src/text/inputError.ts';
import { applyEdits } from '../../server/src/text/span.ts';
import { parseRules } from '../../server/src/translation/metis/rules.ts';
import { TransferRules } from '../../server/src/translation/paco/transferRules.ts';
import { SAMPLES } from '../formats/samples.ts';
import { folderWith } from '../support/cli.ts';
import { calqueList, ENGLISH, EVERY_FORMAT, unmark } from '../support/documents.ts';
import { damaged, damages } from './damage.ts';

const SETTINGS = { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 25) };
const UNEXPECTED = /Unexpected failure|undefined|\[object/;

/** Damages a file again and again. `use` may only succeed, or refuse with a message. */
async function fuzz(name, content, use, { beside = {}, packed = (bytes) => bytes } = {}) {
  const folder = folderWith({ ...beside, [name]: packed(Buffer.from(content)) });
  const path = join(folder, name);
  await use(path, folder);
  const property = fc.asyncProperty(damages, async (steps) => {
    writeFileSync(path, packed(damaged(content, steps)));
    try {
      await use(path, folder);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).not.toMatch(UNEXPECTED);
    }
  });
  await fc.assert(property, SETTINGS);
}

async function check(file) {
  const [{ problems }] = await checkBatch([{ file, trusted: true, suggests: 'advice', fixing: 'diff' }]);
  for (const { message } of problems) expect(message).not.toMatch(UNEXPECTED);
}

const DOCUMENTS = [
  ...SAMPLES.flatMap(({ format, text }, i) => (format === 'docx' ? [] : [[`${i}.${EXTENSIONS[format][0]}`, text]])),
  ...Object.entries(EVERY_FORMAT).map(([name, marked]) => [name, unmark(marked).text]),
];

test.each(DOCUMENTS)('the document %s', (name, text) => fuzz(name, text, check));

test.each(DOCUMENTS.filter(([name]) => takesDrafts(formatOf(name))))('drafting in %s', (name, sample) =>
  fuzz(name, sample, (path) => {
    const { text, format } = readDocumentFile(path);
    for (const slot of slotsIn(text, format, read(text, format), { start: 0, end: text.length })) {
      for (const message of slot.messages) proseOf(message);
      const edits = slot.edits(slot.messages.map((message) => partsOf(message)));
      expect(read(applyEdits(text, edits), format).problems.length).toBeLessThanOrEqual(
        read(text, format).problems.length,
      );
    }
  }),
);

const WORD = `<w:document><w:body>${`<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>${ENGLISH}</w:t></w:r></w:p>`.repeat(3)}</w:body></w:document>`;
const docx = (xml) => zipSync({ 'word/document.xml': xml }, { mtime: '2020-01-01' });

test('a Word archive', () => fuzz('a.docx', docx(strToU8(WORD)), check));
test('the XML in a Word archive', () => fuzz('a.docx', WORD, check, { packed: docx }));

const TBX = SAMPLES.find(({ format }) => format === 'tbx').text;
const PROJECT = {
  'translationese.json': `{"version": 1, "language": "en", "cues": {"passive": "off"}, // ours
    "calques": ["own.json"], "glossaries": ["terms.tbx"], "exclude": ["old/**", "*.{po,pot}", "[a-c]?"],
    "overrides": [{"files": ["*.txt"], "severity": "hint", "genre": "technical"}]}`,
  'translationese-ignore.json': `{"version": 1, "cues": ["passive"], "phrases": ["allows to"],
    "findings": [{"file": "a.txt", "before": "find more", "phrase": "informations", "after": "in", "repeat": 1}]}`,
  'own.json': calqueList('whole project', 'all of it').replace('"whole project"', '"{whole|all ADJ?} ... [project]"'),
  'terms.tbx': TBX,
};

test.each(Object.entries(PROJECT))('the project’s %s', (name, text) => {
  const use = async (_, folder) => {
    const { faults } = await new Projects().settingsFor({ file: join(folder, 'a.txt'), folder, trusted: false });
    for (const { message } of faults) expect(message).not.toMatch(UNEXPECTED);
  };
  return fuzz(name, text, use, { beside: PROJECT });
});

const CONLLU = `# text = Del tè.\n1-2\tDel\t_\t_\t_\t_\t_\t_\t_\t_\n1\tDi\tdi\tADP\t_\t_\t3\tcase\t_\t_
2\til\til\tDET\t_\tNumber=Sing\t3\tdet\t_\t_\n3\ttè\ttè\tNOUN\t_\t_\t0\troot\t_\tSpaceAfter=No\n4\t.\t.\tPUNCT\t_\t_\t3\tpunct\t_\t_\n\n`;
const ROWS = '{"text": "Un tè.", "language": "it", "original_language": "en", "group": "a"}\n'.repeat(3);
const manifest = (path) => readManifest(path, 'it');
const rules = (parse) => (path) => parse(readDocumentFile(path).text);

test.each([
  ['a.conllu', CONLLU.repeat(2), (path) => readCorpusFile(path, ['it'], () => {})],
  ['manifest.csv', `file,language,original language\n${'a.txt,it,en\n"b, c.txt",it,it\n'.repeat(2)}`, manifest],
  ['manifest.jsonl', ROWS, manifest],
  ['manifest.jsonl.gz', gzipSync(ROWS), manifest],
  [
    'a.study.json',
    '{"version": 1, "language": "it", "corpus": {"manifest": ["m.csv"]}, "experiments": ["baroni"], "words": 3500}',
    readStudyFile,
  ],
  ['answers.json', '{"version": 1, "readers": [{"name": "A", "judgements": {"1f": "translated"}}]}', readAnswers],
  ['pairs.txt', 'the house ||| la casa\nred tea ||| tè rosso\n'.repeat(3), (path) => readBitext([path])],
  ['words.tsv', 'en\tit\tprobability\toccurrences\nhouse\tcasa\t0.9\t12\ntea\ttè\t50%\t1,200\n', openDictionary],
  [
    'words.ptd',
    '** house ** 29 occs\n  casa: 90.24 %\n  dimora: 4.04 %\n\n** tea ** 3 occs\n  tè: 99 %\n',
    openDictionary,
  ],
  ['words.tbx', TBX, openDictionary],
  ['metis.rules', readFileSync('server/languages/nl/metis-en.rules'), rules(parseRules)],
  ['paco.rules', 'version 1\nVERB: obj head -> head obj = 0.93 # 4 of 5\n', rules((text) => new TransferRules(text))],
])('%s', (name, content, use) => fuzz(name, content, use));

const DICTD = { 'a.index': 'huis\tA\tL\nthee\tL\tJ\n', 'a.dict.dz': gzipSync('huis\nhouse\nthee\ntea\n') };

test.each(Object.entries(DICTD))('the dictd file %s', (name, content) =>
  fuzz(name, content, (path) => importDictionary(path), { beside: DICTD }),
);

const FORMAT = { kind: 'toy', version: 1 };
const TOY = { words: ['a', 'b'], weights: Float32Array.from({ length: 50 }, (_, i) => i / 7) };

function toyModel() {
  const path = join(folderWith({}), 'toy.model');
  writeModel(path, FORMAT, { trainedOn: [], credits: [] }, TOY);
  return readFileSync(path);
}

test('a model is read as it was written, or not at all', () =>
  fuzz('toy.model', toyModel(), (path) => expect(readModel(path, FORMAT)).toEqual(TOY)));

test.each([readOwnModel, openDictionary, readTranslator])('%o refuses what is no model of its kind', async (load) => {
  const files = {
    empty: '',
    text: ENGLISH,
    other: toyModel(),
    cut: toyModel().subarray(0, 90),
    zip: gzipSync(ENGLISH),
  };
  const folder = folderWith(files);
  for (const name of Object.keys(files)) {
    await expect(async () => load(join(folder, name))).rejects.toThrow(/is damaged|is a toy model/);
  }
});

test('a forged model cannot reach the prototypes', () => {
  const path = join(folderWith({}), 'forged.model');
  for (const at of [
    ['__proto__', 'polluted'],
    ['constructor', 'prototype', 'polluted'],
  ]) {
    const header = Buffer.from(JSON.stringify({ ...FORMAT, data: {}, arrays: [[at, 'Uint8Array', 0]] }).padEnd(200));
    writeFileSync(path, gzipSync(Buffer.concat([Buffer.from(Float64Array.of(header.length).buffer), header])));
    expect(() => readModel(path, FORMAT)).toThrow('is damaged');
  }
  expect('polluted' in {}).toBe(false);
});

test.each(['\r\n', '\r'])('CoNLL-U with line ends of %j has the same sentences', (end) => {
  expect(readConllu(CONLLU.replaceAll('\n', end))).toEqual(readConllu(CONLLU));
  expect(readConllu(CONLLU)).toHaveLength(1);
});

test('a damaged index of a memory is made afresh', async () => {
  const folder = folderWith({ 'a.tsv': 'en\tit\nThe red house\tLa casa rossa\n' });
  vi.stubEnv('XDG_CACHE_HOME', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const shelves = () => JSON.stringify(openMemory(join(folder, 'a.tsv')).shelves);
  const sound = shelves();
  const indexes = join(folder, 'translationese', 'memories');
  const index = join(indexes, readdirSync(indexes)[0]);
  const bytes = readFileSync(index);
  const property = fc.property(damages, (steps) => {
    writeFileSync(index, damaged(bytes, steps));
    expect(shelves()).toBe(sound);
  });
  fc.assert(property, SETTINGS);
});
