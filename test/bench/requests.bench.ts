// Each request over the protocol, in a project whose open XLIFF file and whose memory have 2,000 units as a rule.

import { readFileSync } from 'node:fs';
import { CUE_NAMES } from '../../server/src/analysis/project/settings.ts';
import { connect, uriOf } from '../support/lspClient.ts';
import { inScratchFolder, median, timed } from './prose.ts';
import { printGrowth, projects } from './sizes.ts';

const UNITS = '2,000 units';
const SPEECHES = '200 speeches';
const BUILT = 'the dictionary of 2,000 pairs';
const ASKED = 11;
const languages = { source: 'en', target: 'fr' };

const studyOf = ({ manifest }) => ({
  version: 1,
  language: 'en',
  corpus: { manifest: [manifest] },
  experiments: ['keyness', 'measures'],
});
const inStudy = (it, params) => ({ path: it.path('a.study.json'), ...params });

/** The method, its usual input and its parameters. Each is sent once, and may read what an earlier one made. */
const JOBS = [
  ['buildDictionary', UNITS, (it) => ({ paths: [it.memory], output: it.path('built') })],
  ['lookUp', BUILT, (it) => ({ dictionary: it.path('built'), word: 'report' })],
  ['describeDictionary', BUILT, (it) => ({ dictionary: it.path('built') })],
  ['compareDictionaries', BUILT, (it) => ({ first: it.path('built'), second: 'en-fr' })],
  [
    'alignDocuments',
    '2,000 sentences',
    (it) => ({ source: it.english, target: it.french, languages, output: it.path('out/a.tmx') }),
  ],
  [
    'trainTranslator',
    UNITS,
    (it) => ({ engine: 'phrase', from: 'en', to: 'fr', parallel: [it.memory], out: it.path('en-fr.translator') }),
  ],
  ['workspaceFindings', 'three files of 2,000 sentences', () => ({})],
  ['exportFindings', UNITS, (it) => ({ uris: [it.document.uri], format: 'html', output: it.path('out/report.html') })],
  ['saveStudy', SPEECHES, (it) => inStudy(it, { study: studyOf(it) })],
  ['runStudy', SPEECHES, inStudy],
  ['exportStudy', SPEECHES, (it) => ({ result: it.results.runStudy, folder: it.path('out') })],
  ['concordance', SPEECHES, (it) => inStudy(it, { ngram: 'of the', representation: 'form' })],
  ['blindTest', SPEECHES, (it) => inStudy(it, { name: 'A' })],
  ['recordAnswers', SPEECHES, (it) => inStudy(it, { reader: { name: 'A', judgements: {} } })],
  ['trainModel', SPEECHES, (it) => ({ study: studyOf(it), out: it.path('out/own.model') })],
];

/** These are sent at findings spread over the file, and the median counts. All take their parameters from one object. */
const AT_FINDINGS = [
  ...['hover', 'documentHighlight', 'codeAction'].map((name) => `textDocument/${name}`),
  ...`report sentenceScores adjacentFinding findings checkSelection languages alignment dictionaries alternatives
    memoryConcordance memoryMatches drafts translatorPlan`
    .split(/\s+/)
    .map((name) => `translationese/${name}`),
];

/** These change what is underlined, so they are timed up to the new diagnostics. */
const COMMANDS = {
  ignoreFinding: ({ range }) => ({ range }),
  ignorePhrase: ({ range }, document) => ({ phrase: document.lines.getText(range) }),
  disableCue: ({ code }) => ({ cue: code }),
};

async function open(project) {
  project.write('translationese.json', '{ "memories": ["memory.tmx"], "sensitivity": "high", "exclude": ["out"] }');
  project.write('out/empty', '');
  const server = await connect({ folders: [project.folder], options: { trusted: true } });
  const document = await server.open(uriOf(project.job), readFileSync(project.job, 'utf8'), 'xml');
  await server.request('translationese/memoryConcordance', { uri: document.uri, phrase: '' });
  return { ...project, server, document, results: {} };
}

/** Notices about the whole file have no cue. */
const findingsIn = ({ diagnostics }) => diagnostics.filter(({ code }) => CUE_NAMES.includes(code));

async function medianAtFindings({ server, document }, method) {
  const [{ uri }, findings] = [document, findingsIn(document)];
  const times = [];
  for (let i = 0; i < ASKED; i++) {
    const { range } = findings[Math.floor((i * findings.length) / ASKED)];
    const places = { range, from: range, position: range.start, near: range.start };
    const params = { uri, textDocument: { uri }, ...places, way: 'next', context: { diagnostics: [] } };
    times.push(await timed(() => server.request(method, params)));
  }
  return median(times);
}

function untilPublished({ server, document }, method, params) {
  return timed(() => Promise.all([document.published(), server.request(method, params)]));
}

const rows = () => [
  ...JOBS.map(([name, input, paramsFor]) => [
    `translationese/${name}`,
    input,
    (it) =>
      timed(async () => {
        it.results[name] = await it.server.request(`translationese/${name}`, paramsFor(it));
      }),
  ]),
  ...AT_FINDINGS.map((method) => [method, UNITS, (it) => medianAtFindings(it, method)]),
  ...Object.entries(COMMANDS).map(([name, argumentFor]) => [
    `translationese.${name}`,
    UNITS,
    (it) =>
      untilPublished(it, 'workspace/executeCommand', {
        command: `translationese.${name}`,
        arguments: [{ uri: it.document.uri, ...argumentFor(findingsIn(it.document)[0], it.document) }],
      }),
  ]),
  [
    'translationese/setLanguage',
    UNITS,
    (it) => untilPublished(it, 'translationese/setLanguage', { uri: it.document.uri, language: 'it' }),
  ],
];

export default (print) =>
  inScratchFolder(async (scratch) => {
    process.env.XDG_CACHE_HOME = `${scratch}/cache`;
    const sessions = [];
    try {
      for (const project of projects(scratch)) sessions.push(await open(project));
      await printGrowth(print, sessions, rows());
    } finally {
      for (const { server } of sessions) server.stop();
    }
  });
