import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import type { Languages, TextPair } from '../../alignment/bitext.ts';
import { onBothSides, SIDE_NAMES, type SideName, type Sides } from '../../alignment/corpus.ts';
import { countSteps, runStudy, type Study, type StudyPlan, type Trial } from '../../alignment/dictionaries/study.ts';
import {
  DENSITY_HEADINGS,
  densityCells,
  LIST_HEADINGS,
  listCells,
  percent,
  sideLabel,
} from '../../alignment/dictionaries/tables.ts';
import type { Unit } from '../../alignment/unitNames.ts';
import type { Cell } from '../../protocol/alignment.ts';
import { partOf } from '../../storage/alignment/alignmentRunner.ts';
import { readBitext } from '../../storage/alignment/bitexts.ts';
import { buildDictionary, buildTokenDictionary } from '../../storage/alignment/dictionaryBuilding.ts';
import { readWordList } from '../../storage/alignment/dictionaryImport.ts';
import { InputError } from '../../text/inputError.ts';
import { printLines } from '../output.ts';
import { withProgressBar } from '../progress.ts';
import { table } from '../tables.ts';
import { comparisonTables } from './tables.ts';

interface Options {
  readonly from?: string;
  readonly to?: string;
  readonly units?: Sides<Unit>[];
  readonly sourceList?: string;
  readonly targetList?: string;
  readonly format: 'text' | 'json';
}

export async function study(corpora: string[], options: Options): Promise<void> {
  const { sourceList: source, targetList: target, units = [] } = options;
  if (Boolean(source) !== Boolean(target)) throw new InputError('Give both --source-list and --target-list.');
  const wordLists = source && target ? { source: readWordList(source), target: readWordList(target) } : undefined;
  let languages: Languages = { source: options.from, target: options.to };
  const named = Array.from(filesByName(corpora), ([name, paths]) => {
    const bitext = readBitext(paths, languages);
    for (const note of bitext.notes) console.error(note);
    languages = bitext.languages;
    return { name, pairs: [...bitext.pairs()] };
  });
  const plan: StudyPlan = { corpora: named, units, wordLists };
  const result = await withProgressBar('Studying', (onProgress) => {
    let step = 0;
    const nextJob = () => partOf({ onProgress }, step++, countSteps(plan));
    const texts = (pairs: readonly TextPair[]) => ({ languages, pairs: () => pairs });
    return runStudy(plan, {
      build: async (pairs, units) =>
        (await buildDictionary(texts(pairs), { units, bundled: false }, nextJob())).dictionary,
      // Without inference, as in the paper, so that a word counts only where the dictionary knows it.
      align: async (pairs, using) =>
        (await buildTokenDictionary(texts(pairs), using, { infers: false }, nextJob())).dictionary,
    });
  });
  await printLines(options.format === 'json' ? [JSON.stringify(result)] : studyLines(result));
}

function filesByName(corpora: readonly string[]): Map<string, string[]> {
  const files = new Map<string, string[]>();
  for (const corpus of corpora) {
    const given = existsSync(corpus) ? null : /^([^=]+)=(.+)$/.exec(corpus);
    const shortName = parse(corpus).name;
    const name = given?.[1] ?? (files.has(shortName) ? corpus : shortName);
    files.set(name, [...(files.get(name) ?? []), given?.[2] ?? corpus]);
  }
  return files;
}

function studyLines({ words, trials, overlaps, crossings }: Study): string[] {
  const label = onBothSides((side) => sideLabel(trials[0].tokens, side));
  const byTrial = (title: string, headings: string[], cells: (trial: Trial, side: SideName) => Cell[]) => [
    `### ${title}`,
    '',
    ...table(
      ['Corpus', 'Units', 'Words', ...headings],
      trials.flatMap((trial) =>
        SIDE_NAMES.map((side) => [
          trial.name,
          `${trial.units.source}, ${trial.units.target}`,
          label[side],
          ...cells(trial, side),
        ]),
      ),
    ),
  ];
  const crossingRows = crossings.map(({ text, dictionary, tokens }) => {
    const own = crossings.find((it) => it.text === text)?.tokens ?? tokens;
    const sizes = SIDE_NAMES.flatMap((side) => [
      tokens[side].entries,
      percent(tokens[side].entries / own[side].entries),
    ]);
    return [
      text,
      dictionary,
      ...sizes,
      percent(tokens.source.tokenDensity),
      tokens.chunks?.averageSize.toFixed(2) ?? '',
    ];
  });
  const [training, test] = [words.training, words.test].map((count) => count.toLocaleString('en'));
  return [
    `Each corpus gives about ${training} source words for training and ${test} for testing.`,
    '',
    '### Token dictionaries of each test part, by the dictionary used',
    '',
    ...table(
      [
        'Text',
        'Dictionary',
        ...SIDE_NAMES.flatMap((side) => [`Entries, ${label[side]}`, 'Of its own']),
        'Token density',
        'Chunk size',
      ],
      crossingRows,
    ),
    ...byTrial(
      'Size and translation fertility',
      ['Entries', 'Fertility, at most 8', 'Fertility, 95% of mass', 'Filtered entries', 'Filtered fertility'],
      ({ unfiltered, byMass, filtered }, side) => [
        unfiltered[side].entries,
        unfiltered[side].fertility.toFixed(2),
        byMass[side].fertility.toFixed(2),
        filtered[side].entries,
        filtered[side].fertility.toFixed(2),
      ],
    ),
    ...byTrial('Token dictionaries', DENSITY_HEADINGS, ({ tokens }, side) => densityCells(tokens[side])),
    ...(trials[0].wordLists
      ? byTrial('Word lists', [...LIST_HEADINGS, ...LIST_HEADINGS.map((it) => `${it}, tokens`)], (trial, side) =>
          [trial.wordLists, trial.tokenWordLists].flatMap((checks) => (checks ? listCells(checks[side]) : [])),
        )
      : []),
    ...overlaps.flatMap((overlap) =>
      SIDE_NAMES.flatMap((side) => [
        `### Overlap of the entries for ${label[side]} words`,
        '',
        ...comparisonTables(overlap[side], [overlap.first, overlap.second]),
      ]),
    ),
  ];
}
